import type { Wording } from '../../core/game.ts';
import { counted } from '../../core/text.ts';
import { symbolName } from './code.ts';
import type { BullsView } from './rules.ts';
import type { Score } from './score.ts';

/** Always on screen, because some descriptions of the game swap the two words. */
export const LEGEND = { bull: 'right, and in the right place', cow: 'right, but in another place' } as const;

export function describeScore({ bulls, cows }: Score): string {
  return `${counted(bulls, 'bull')}, ${counted(cows, 'cow')}`;
}

/** "4 different digits from 0123456789". */
export function describeCode(view: BullsView): string {
  const { length, repeats, lang, symbols } = view;
  const name = `${symbolName(view)}s`;
  if (lang !== null) return `a word of ${length} different ${name}`;
  const kind = repeats ? name : `different ${name}`;
  return `${length} ${kind} from ${symbols.join('')}${repeats ? ', which may repeat' : ''}`;
}

export const bullsWording: Wording<BullsView> = {
  rules: () => [
    'Work out the secret code in as few guesses as you can.',
    `Each guess is scored. A bull is a symbol that is ${LEGEND.bull}.`,
    `A cow is a symbol that is ${LEGEND.cow}.`,
    'If the secret is 3826, the guess 3762 scores one bull (the 3) and two cows (the 6 and the 2).',
  ],

  opening: (view) => `I am thinking of ${describeCode(view)}.`,

  move({ guesses }) {
    const last = guesses.at(-1);
    return last ? `${last.guess}: ${describeScore(last)}.` : '';
  },

  ending({ guesses, limit }, status, answer) {
    const secret = answer === undefined ? '' : ` The secret was ${answer}.`;
    if (status === 'won') return `You cracked it in ${counted(guesses.length, 'guess', 'guesses')}!${secret}`;
    return `${guesses.length === limit ? 'Out of guesses.' : 'Not this time.'}${secret}`;
  },
};
