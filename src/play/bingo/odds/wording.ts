import type { Format } from '../../../games/bingo/format.ts';
import { patternTitle } from '../../../games/bingo/patterns.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { t } from '../../../i18n/messages.ts';
import type { Odds } from './odds.ts';

/** From this share of tied games, the host is warned. */
export const FREQUENT_TIES = 0.4;

/** The first call by which this share of games is won. */
export function callAt({ byCall }: Odds, share: number): number {
  return byCall.findIndex((chance) => chance >= share);
}

/** Shows 0% and 100% only for the impossible and the certain. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return t('under 1%');
  return chance < 1 && chance >= 0.995
    ? t('over 99%')
    : t('{percent, number}%', { percent: Math.round(chance * 100) });
}

/** A heading for the odds of one prize. */
export function describeOddsSubject({ kind, rows }: Format, pattern: string, cards: number): string {
  return t(
    '{kind, select, words {{size}×{size} word bingo with {cards, plural, one {# card} other {# cards}}, for {pattern}:} other {{kind}-ball bingo with {cards, plural, one {# card} other {# cards}}, for {pattern}:}}',
    { kind, size: rows, cards, pattern: patternTitle(pattern) },
  );
}

export function describeLength(odds: Odds): string {
  const [early, late] = [callAt(odds, 0.05), callAt(odds, 0.95)];
  const mean = formatNumber(odds.meanCalls, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return early === late
    ? t('{mean} calls on average. Nine games in ten are won on call {call}.', { mean, call: late })
    : t('{mean} calls on average. Nine games in ten are won between calls {early} and {late}.', {
        mean,
        early,
        late,
      });
}

export function describeTies({ tie }: Odds): string {
  return t('The win is shared in {share} of games.', { share: percent(tie) });
}

export function describeMethod({ exact, games }: Odds): string {
  return exact
    ? t('These figures are exact.')
    : t('These figures are estimates, from {games, number} simulated games.', { games });
}
