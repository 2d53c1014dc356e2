import { formatNumber } from '../../../i18n/format.ts';
import type { Odds } from './odds.ts';

/** From here on, a host should hear of ties before choosing the prizes. */
export const FREQUENT_TIES = 0.4;

/** The first call by which this share of games is won. */
export function callAt({ byCall }: Odds, share: number): number {
  return byCall.findIndex((chance) => chance >= share);
}

/** Never rounds to "never" or "always" what is neither. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return 'under 1%';
  return chance < 1 && chance >= 0.995 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

export function describeLength(odds: Odds): string {
  const [early, late] = [callAt(odds, 0.05), callAt(odds, 0.95)];
  const range = early === late ? `on call ${late}` : `between calls ${early} and ${late}`;
  return `${odds.meanCalls.toFixed(1)} calls on average. Nine games in ten are won ${range}.`;
}

export function describeTies({ tie }: Odds): string {
  return `The win is shared in ${percent(tie)} of games.`;
}

export function describeMethod({ exact, games }: Odds): string {
  return exact
    ? 'These figures are exact.'
    : `These figures are estimates, from ${formatNumber(games)} simulated games.`;
}
