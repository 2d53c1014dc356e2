import { DAILY_WORD_COUNT, dailyWord } from '../../src/play/daily/words.ts';

export const dailyWords = await Promise.all(
  Array.from({ length: DAILY_WORD_COUNT }, (_, day) => dailyWord(day)),
);
