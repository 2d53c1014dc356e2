// Two years of words, in parts so that one day's puzzle loads little.
const PARTS = [
  () => import('./words/01.json'),
  () => import('./words/02.json'),
  () => import('./words/03.json'),
  () => import('./words/04.json'),
  () => import('./words/05.json'),
  () => import('./words/06.json'),
  () => import('./words/07.json'),
  () => import('./words/08.json'),
  () => import('./words/09.json'),
  () => import('./words/10.json'),
  () => import('./words/11.json'),
  () => import('./words/12.json'),
];
const WORDS_IN_PART = 61;
export const DAILY_WORD_COUNT = 731;

/** The word and the clue for day number `day`. It rejects where their part does not load. */
export async function dailyWord(day: number): Promise<readonly string[]> {
  const place = day % DAILY_WORD_COUNT;
  const part = await PARTS[Math.floor(place / WORDS_IN_PART)]?.();
  return part?.default[place % WORDS_IN_PART] ?? [];
}
