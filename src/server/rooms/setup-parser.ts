import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { parseRoomConfig } from '../../rooms/setup.ts';

/** A set-up of this size is checked in a few milliseconds. A full megabyte of words takes half a second. */
const MAX_INLINE_CHARACTERS = 20_000;

export type SetupParser = typeof parseRoomConfig;

/** Like `parseRoomConfig`, but long lists are checked in a worker thread, one at a time. */
export function parserWithWorker(workerFile: URL): SetupParser {
  let queue: Promise<unknown> = Promise.resolve();
  return (setup) => {
    const json = toJson(setup);
    if (json.length <= MAX_INLINE_CHARACTERS) return parseRoomConfig(setup);
    const parsed = queue.then(async () => {
      const [result] = await once(new Worker(workerFile, { workerData: json, execArgv: [] }), 'message');
      return JSON.parse(result);
    });
    queue = parsed.catch(() => {});
    return parsed;
  };
}

/** Empty for input that is nested too deeply to be copied. */
function toJson(setup: unknown): string {
  try {
    return JSON.stringify(setup) ?? '';
  } catch {
    return '';
  }
}
