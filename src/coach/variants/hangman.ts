import { hangman } from '../../games/hangman/rules.ts';
import { combine } from './combine.ts';
import { hangmanAdversary } from './hangman-adversary.ts';

export const hangmanWithVariants = combine(hangman, {
  adversary: hangmanAdversary,
});
