import { localize, t } from '../../../i18n/messages.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import { Button } from '../../ui/button.tsx';
import { notify } from '../../ui/notices.tsx';
import { changeEvening } from './evening-store.ts';
import { askToLeaveGame } from './next-item.ts';

/** Undoes moving on to the next game or interval. It is drawn only while that is possible. */
export function GoBackButton({ evening, onDone }: { evening: Evening; onDone: () => void }) {
  const { previous, current, view, game } = evening;
  if (!previous) return null;
  const label = previous.isInterval
    ? t('Back to the interval')
    : t('Back to game {number}', { number: previous.game });

  async function goBack() {
    const detail = t('Its {count, plural, one {# call} other {# calls}} will be cleared.', {
      count: view.called.length,
    });
    if (!(await askToLeaveGame(current && view, { detail, yes: label }))) return;
    // Another window may have moved on while the question was open.
    const outcome = changeEvening(evening, (latest) => (latest.game === game ? latest.goBack() : undefined));
    if (outcome?.ok === false) notify(localize(outcome));
    onDone();
  }

  return <Button onClick={goBack}>{label}</Button>;
}
