import { formatNumber } from '../i18n/format.ts';
import type { Standing } from './solver.ts';

/** An estimate keeps two figures, so as not to look more exact than it is. */
export function roughly(estimate: number): number {
  return Math.max(1, Math.round(Number(estimate.toPrecision(2))));
}

/** "14", or "about 1,400". */
export function amount({ possibilities, estimated }: Standing): string {
  return `${estimated ? 'about ' : ''}${formatNumber(possibilities)}`;
}

/** For a table: "14", or "~1,400". */
export function shortAmount({ possibilities, estimated }: Standing): string {
  return `${estimated ? '~' : ''}${formatNumber(possibilities)}`;
}

/** Says 0% and 100% only where they are certain. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return '<1%';
  return whole === 100 && chance < 1 ? '>99%' : `${whole}%`;
}
