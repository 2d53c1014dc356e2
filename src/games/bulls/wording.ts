import type { Wording } from '../../core/game.ts';
import { t } from '../../i18n/messages.ts';
import { symbolKind } from './code.ts';
import type { BullsView } from './rules.ts';
import type { Score } from './score.ts';

/** Always on screen, because some descriptions of the game swap the two words. */
export function legend(): Readonly<Record<'bull' | 'cow', string>> {
  return { bull: t('Bull: right, and in the right place'), cow: t('Cow: right, but in another place') };
}

export function describeScore({ bulls, cows }: Score): string {
  return t('{bulls, plural, one {# bull} other {# bulls}}, {cows, plural, one {# cow} other {# cows}}', {
    bulls,
    cows,
  });
}

export const bullsWording: Wording<BullsView> = {
  rules: () => [
    t('Work out the secret code in as few guesses as you can.'),
    t('Each guess is scored. A bull is a symbol that is right, and in the right place.'),
    t('A cow is a symbol that is right, but in another place.'),
    t('If the secret is 3826, the guess 3762 scores one bull (the 3) and two cows (the 6 and the 2).'),
  ],

  opening(view) {
    const { length } = view;
    const kind = symbolKind(view);
    const symbols = view.symbols.join('');
    if (kind === 'letter') return t('I am thinking of a word of {length} different letters.', { length });
    return view.repeats
      ? t(
          'I am thinking of {length} {kind, select, digit {digits} other {symbols}} from {symbols}, which may repeat.',
          { length, kind, symbols },
        )
      : t(
          'I am thinking of {length} different {kind, select, digit {digits} other {symbols}} from {symbols}.',
          { length, kind, symbols },
        );
  },

  move({ guesses }) {
    const last = guesses.at(-1);
    return last ? t('{guess}: {score}.', { guess: last.guess, score: describeScore(last) }) : '';
  },

  ending({ guesses: { length: count }, limit }, status, answer) {
    const loss = count === limit ? t('Out of guesses.') : t('Not this time.');
    const verdict =
      status === 'won'
        ? t('You cracked it in {count, plural, one {# guess} other {# guesses}}!', { count })
        : loss;
    return answer === undefined ? verdict : `${verdict} ${t('The secret was {answer}.', { answer })}`;
  },
};
