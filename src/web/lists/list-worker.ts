// Whatever goes through every word of a list runs here, so that a big one never holds up the page.
import { refuse } from '../../core/result.ts';
import { MAX_LIST_BYTES, tooLarge } from '../../words/import/limits.ts';
import { readList } from '../../words/import/read-list.ts';
import type { ListSettings, Reading, WordList } from '../../words/import/word-list.ts';
import { fitsOf } from './uses.ts';

async function read({
  source,
  settings,
}: {
  source: Blob | string;
  settings: ListSettings;
}): Promise<Reading<WordList>> {
  if (typeof source === 'string') return readList(source, settings);
  if (source.size > MAX_LIST_BYTES) return tooLarge();
  const bytes = await source.arrayBuffer().catch(() => undefined);
  return bytes
    ? readList(new Uint8Array(bytes), settings)
    : refuse(
        'unreadable',
        'That could not be opened. It may be a folder, or have been moved or changed. Choose the file again.',
      );
}

const JOBS = { read, fit: fitsOf };
export type Jobs = typeof JOBS;

// Assigned and not added, because Safari runs this file again when a lazily loaded part imports it.
self.onmessage = async ({ data: { job, input } }) => {
  try {
    postMessage({ output: await JOBS[job as keyof Jobs](input) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
