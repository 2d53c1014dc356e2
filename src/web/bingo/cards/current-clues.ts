import { withDetailsFrom } from '../../../play/bingo/clues.ts';
import type { Entry } from '../../../words/entry.ts';
import { listSummaries } from '../../lists/list-store.ts';
import { loadWords, type WordSource } from '../../lists/word-source.ts';

/**
 * The words of printed cards, with the clues that their list has now. If the list is not known, it is any
 * saved list with exactly these words. If there is none, the clues stay as they are.
 */
export async function withCurrentClues(
  words: readonly Entry[],
  source: WordSource | undefined,
): Promise<readonly Entry[]> {
  const sources = source
    ? [source]
    : (await listSummaries()).lists
        .filter(({ size }) => size === words.length)
        .map(({ id }) => ({ list: id }));
  for (const candidate of sources) {
    const list = await loadWords(candidate);
    if (!list.ok) continue;
    const { entries, missing } = withDetailsFrom(words, list.value.words);
    if (source || missing === 0) return entries;
  }
  return words;
}
