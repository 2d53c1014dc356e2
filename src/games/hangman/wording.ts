import type { Wording } from '../../core/game.ts';
import { quoted } from '../../core/text.ts';
import { t } from '../../i18n/messages.ts';
import { isLetter, keyLabel } from '../../words/letters.ts';
import type { HangmanView } from './rules.ts';

export function livesLeft({ lives }: HangmanView): string {
  return t('{lives, plural, one {# life left} other {# lives left}}', { lives });
}

export const hangmanWording: Wording<HangmanView> = {
  rules: () => [
    t('Guess the hidden word, one letter at a time.'),
    t('A right letter shows in every place that it holds. A wrong one costs a life.'),
    t('You may guess the whole word at once, but a wrong word costs a life too.'),
    t('Show every letter before your lives run out to win.'),
  ],

  opening({ letters }) {
    const length = letters.filter((letter) => letter === null || isLetter(letter)).length;
    // English needs "an" before eight, eleven, eighteen and eighty. Other languages ignore `sound`.
    const sound = /^(8\d?|11|18)$/.test(String(length)) ? 'vowel' : 'consonant';
    return letters.includes(' ')
      ? t('I am thinking of {sound, select, vowel {an} other {a}} {length}-letter phrase.', { sound, length })
      : t('I am thinking of {sound, select, vowel {an} other {a}} {length}-letter word.', { sound, length });
  },

  move({ guesses, lives, lang }) {
    const last = guesses.at(-1);
    if (!last) return '';
    const { guess, whole, found } = last;
    if (whole) {
      return found
        ? t('That is it!')
        : t('It is not {word}. {lives, plural, one {# life} other {# lives}} left.', {
            word: quoted(guess),
            lives,
          });
    }
    const letter = keyLabel(guess, lang);
    return found
      ? t('Yes, {letter} is in {found, plural, one {# place} other {# places}}.', { letter, found })
      : t('No {letter}. {lives, plural, one {# life} other {# lives}} left.', { letter, lives });
  },

  ending({ lives }, status, answer) {
    const loss = lives === 0 ? t('Out of lives.') : t('Not this time.');
    const verdict =
      status === 'won'
        ? t('You won, with {lives, plural, one {# life} other {# lives}} left!', { lives })
        : loss;
    return answer === undefined ? verdict : `${verdict} ${t('The word was "{answer}".', { answer })}`;
  },
};
