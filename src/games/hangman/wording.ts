import type { Wording } from '../../core/game.ts';
import { counted, quoted } from '../../core/text.ts';
import { isLetter, keyLabel } from '../../words/alphabet.ts';
import type { HangmanView } from './rules.ts';

export function livesLeft({ lives }: HangmanView): string {
  return `${counted(lives, 'life', 'lives')} left`;
}

/** "an 8-letter word", "a 9-letter phrase". */
export function describeSecret({ letters }: HangmanView): string {
  const length = letters.filter((letter) => letter === null || isLetter(letter)).length;
  const article = /^(8\d?|11|18)$/.test(String(length)) ? 'an' : 'a';
  return `${article} ${length}-letter ${letters.includes(' ') ? 'phrase' : 'word'}`;
}

export const hangmanWording: Wording<HangmanView> = {
  rules: () => [
    'Guess the hidden word, one letter at a time.',
    'A right letter shows in every place that it holds. A wrong one costs a life.',
    'You may guess the whole word at once, but a wrong word costs a life too.',
    'Show every letter before your lives run out to win.',
  ],

  opening: (view) => `I am thinking of ${describeSecret(view)}.`,

  move(view) {
    const last = view.guesses.at(-1);
    if (!last) return '';
    if (last.whole)
      return last.found ? 'That is it!' : `It is not ${quoted(last.guess)}. ${livesLeft(view)}.`;
    const letter = keyLabel(last.guess, view.lang);
    if (last.found === 0) return `No ${letter}. ${livesLeft(view)}.`;
    return `Yes, ${letter} is in ${counted(last.found, 'place')}.`;
  },

  ending(view, status, answer) {
    const word = answer === undefined ? '' : ` The word was "${answer}".`;
    if (status === 'won') return `You won, with ${livesLeft(view)}!${word}`;
    return `${view.lives === 0 ? 'Out of lives.' : 'Not this time.'}${word}`;
  },
};
