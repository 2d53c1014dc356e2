// Two years of English words, in parts so that one day's puzzle loads little.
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
const ENGLISH_WORD_COUNT = 731;
const OTHER_WORD_COUNT = 366;

/** The languages that have daily words. */
export const DAILY_LANGUAGES: readonly string[] = ['en', 'es', 'fr', 'de', 'pt', 'ar'];

export function dailyWordCount(lang: string): number {
  return lang === 'en' ? ENGLISH_WORD_COUNT : OTHER_WORD_COUNT;
}

/** The word and the clue for day number `day`. It rejects where their part does not load. */
export async function dailyWord(day: number, lang = 'en'): Promise<readonly string[]> {
  const parts = lang === 'en' ? PARTS : (await import('./other-words.ts')).OTHER_PARTS[lang];
  const place = day % dailyWordCount(lang);
  const part = await parts?.[Math.floor(place / WORDS_IN_PART)]?.();
  return part?.default[place % WORDS_IN_PART] ?? [];
}
