import { formatNumber } from '../i18n/format.ts';
import { t } from '../i18n/messages.ts';
import type { CandidateCount } from './solver.ts';

/** An estimate keeps two significant digits, so that it does not look exact. */
export function roundEstimate(estimate: number): number {
  return Math.max(1, Math.round(Number(estimate.toPrecision(2))));
}

/** For a table: "14", or "~1,400". */
export function shortAmount({ possibilities, estimated }: CandidateCount): string {
  return `${estimated ? '~' : ''}${formatNumber(possibilities)}`;
}

/** Says 0% and 100% only where they are certain. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return t('<1%');
  return whole === 100 && chance < 1 ? t('>99%') : t('{percent, number}%', { percent: whole });
}
