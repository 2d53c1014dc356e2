import { ok, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import { checkInputSize, SIGNATURE_BYTES } from '../../words/import/limits.ts';
import { readLegacyEntries, readList } from '../../words/import/read-list.ts';
import type { ListSettings, ReadResult, WordList } from '../../words/import/word-list.ts';
import { guessListLanguage, knownLanguages } from './list-language.ts';

/** A little above bingo's limit, since release 0.1 may have read fewer words. */
const MAX_CARD_WORDS = 6000;

export interface ReadRequest {
  readonly source: Blob | string;
  readonly settings: ListSettings;
  /** The user's languages, as `navigator.languages` gives them. */
  readonly preferred: readonly string[];
}

export interface ReadList extends WordList {
  /** The chosen language, or else the file's, or else a guess. */
  readonly lang: string;
  readonly legacyReadings: Entry[][];
}

function wordsOf(entries: readonly Entry[]): string {
  return entries.map(({ word }) => word).join('\n');
}

/** Reads a file or typed text into everything that a new list needs. */
export async function readSource({
  source,
  settings,
  preferred,
}: ReadRequest): Promise<ReadResult<ReadList>> {
  if (typeof source !== 'string') {
    const start = await source
      .slice(0, SIGNATURE_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    const size = checkInputSize(new Uint8Array(start), source.size);
    if (!size.ok) return size;
  }
  const content = typeof source === 'string' ? source : await source.arrayBuffer().catch(() => undefined);
  if (content === undefined) {
    const reason = msg(
      'That could not be opened. It may be a folder, or have been moved or changed. Choose the file again.',
    );
    return refuse('unreadable', reason);
  }
  const input = typeof content === 'string' ? content : new Uint8Array(content);
  const list = await readList(input, settings);
  if (!list.ok) return list;
  const { entries } = list.value;
  const [stated] = knownLanguages([settings.lang, list.value.lang]);
  const legacy = entries.length > MAX_CARD_WORDS ? [] : await readLegacyEntries(input, settings);
  return ok({
    ...list.value,
    lang: stated ?? (await guessListLanguage(entries, preferred)),
    legacyReadings: legacy.filter(
      (other) => other.length <= MAX_CARD_WORDS && wordsOf(other) !== wordsOf(entries),
    ),
  });
}
