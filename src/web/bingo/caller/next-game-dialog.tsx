import { useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem } from '../../ui/fields.tsx';
import { changeEvening, currentEvening } from './evening-store.ts';
import { OddsCharts } from './odds-charts.tsx';
import { PlayersField, PrizeFields } from './prize-fields.tsx';
import { sayOpening } from './speech.ts';

export function NextGameDialog({ evening, onClose }: { evening: Evening; onClose: () => void }) {
  const { view, puzzle } = evening;
  const [prizes, setPrizes] = useState(puzzle.prizes);
  const [players, setPlayers] = useState(view.players ?? undefined);
  const [refusal, setRefusal] = useState<Refusal>();

  async function start() {
    const isDecided = view.prizes.every(({ closed, winners }) => closed || winners.length > 0);
    const count = isDecided ? 0 : view.called.length;
    const question = {
      title: t('Leave this game?'),
      detail: t(
        'It is not finished, and its {count, plural, one {# call} other {# calls}} will be cleared. Its winners so far are kept.',
        { count },
      ),
      yes: t('Start the new game'),
      no: t('Keep playing'),
    };
    if (count > 0 && !(await askToConfirm(question))) return onClose();
    const outcome = changeEvening(evening, (latest) => latest.nextGame(prizes, players));
    if (!outcome.ok) return setRefusal(outcome);
    sayOpening((currentEvening.get() ?? evening).view);
    onClose();
  }

  return (
    <Dialog title={t('A new game on the same cards')} onClose={onClose}>
      <Form onSubmit={start}>
        <PrizeFields format={view.format} value={prizes} onChange={setPrizes} />
        <PlayersField value={players} onChange={setPlayers} />
        <Problem message={refusal && localize(refusal)} />
        <p>
          <Button look="primary large">{t('Start')}</Button>
        </p>
      </Form>
      <OddsCharts options={{ series: puzzle.series, words: puzzle.words }} prizes={prizes} cards={players} />
    </Dialog>
  );
}
