import { allOf, t } from '../../i18n/messages.ts';
import type { RunProgress } from '../../play/list-run/list-run.ts';

const MAX_NAMED = 30;

export function listSummary({ found, missed }: RunProgress): string {
  const total = found + missed.length;
  const score = t('You got {found} of {total, plural, one {# word} other {# words}}.', { found, total });
  if (missed.length === 0) return score;
  const count = missed.length - MAX_NAMED;
  const named = count > 0 ? [...missed.slice(0, MAX_NAMED), t('{count, number} more', { count })] : missed;
  return `${score} ${t('Missed: {words}.', { words: allOf(named) })}`;
}
