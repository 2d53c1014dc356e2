import { ok, type Result } from '../../core/result.ts';
import { loadWords, type WordSource } from '../lists/word-source.ts';

/** A list's words alone, for the coach. */
export async function listWords(source: WordSource): Promise<Result<string[]>> {
  const list = await loadWords(source);
  return list.ok ? ok(list.value.words.map(({ word }) => word)) : list;
}
