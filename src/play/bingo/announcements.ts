import { patternTitle } from '../../games/bingo/patterns.ts';
import type { PrizeView } from '../../games/bingo/view.ts';
import { allOf, t } from '../../i18n/messages.ts';
import type { Award } from './awards.ts';

const MAX_NAMED = 4;

/** Who leads for a prize or has won it. `holders` gives names by card number; other cards go by their number. */
export function describeClaim(
  { winners, closed, ...prize }: Omit<PrizeView, 'title'>,
  holders: Readonly<Record<number, string>> = {},
): string {
  const all = [...new Set(winners.map(({ card }) => holders[card] ?? t('Card {card}', { card })))];
  const [count, names] = [all.length, allOf(all)];
  const pattern = patternTitle(prize.pattern);
  const call = winners[0]?.call ?? 0;
  if (count > MAX_NAMED) {
    return closed
      ? t('{count, plural, one {# player} other {# players}} shared {pattern} on call {call}.', {
          count,
          pattern,
          call,
        })
      : t('Bingo! {count, plural, one {# player has} other {# players have}} {pattern} on call {call}.', {
          count,
          pattern,
          call,
        });
  }
  return closed
    ? t(
        '{count, plural, =1 {{names} won {pattern} on call {call}.} other {{names} shared {pattern} on call {call}.}}',
        { count, names, pattern, call },
      )
    : t(
        '{count, plural, =1 {Bingo! {names} has {pattern} on call {call}.} other {Bingo! {names} have {pattern} on call {call}.}}',
        { count, names, pattern, call },
      );
}

/** "Ada won a line with card 7 on call 31." */
export function describeAward({ winners, name, ...award }: Omit<Award, 'game'>): string {
  const pattern = patternTitle(award.pattern);
  const [first] = winners;
  if (!first) {
    return name
      ? t('{name} won {pattern}.', { name, pattern })
      : t('The prize for {pattern} was given.', { pattern });
  }
  const [count, cards, call] = [winners.length, allOf(winners.map(({ card }) => card)), first.call];
  if (count > MAX_NAMED && !name) return describeClaim({ pattern: award.pattern, winners, closed: true });
  return name
    ? t(
        '{count, plural, =1 {{name} won {pattern} with card {cards} on call {call}.} other {{name} shared {pattern} with cards {cards} on call {call}.}}',
        { count, name, pattern, cards, call },
      )
    : t(
        '{count, plural, =1 {Card {cards} won {pattern} on call {call}.} other {Cards {cards} shared {pattern} on call {call}.}}',
        { count, pattern, cards, call },
      );
}
