import { dailyWord, dailyWordCount } from '../../src/play/daily/words.ts';

export const dailyWordsIn = (lang) =>
  Promise.all(Array.from({ length: dailyWordCount(lang) }, (_, day) => dailyWord(day, lang)));

export const dailyWords = await dailyWordsIn('en');
