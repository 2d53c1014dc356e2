import { useState } from 'preact/hooks';
import type { Refusal } from '../../../core/result.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { Evening } from '../../../play/bingo/evening.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem, Toggle } from '../../ui/fields.tsx';
import { SkipField } from '../patterns/skip-field.tsx';
import { changeEvening, currentEvening } from './evening-store.ts';
import { nextCardsInBooks } from './next-cards.ts';
import { askToLeaveGame } from './next-item.ts';
import { OddsCharts } from './odds-charts.tsx';
import { PlayersField, PrizeFields } from './prize-fields.tsx';
import { sayOpening } from './speech.ts';

export function NextGameDialog({ evening, onClose }: { evening: Evening; onClose: () => void }) {
  const { view, puzzle } = evening;
  const [prizes, setPrizes] = useState(puzzle.prizes);
  const [players, setPlayers] = useState(view.players ?? undefined);
  const nextPage = nextCardsInBooks(puzzle);
  const [turnsPage, setTurnsPage] = useState(nextPage !== undefined);
  const [skipUnused, setSkipUnused] = useState(puzzle.skipUnused);
  const [refusal, setRefusal] = useState<Refusal>();

  async function start() {
    const question = {
      detail: t(
        'It is not finished, and its {count, plural, one {# call} other {# calls}} will be cleared. Its winners so far are kept.',
        { count: view.called.length },
      ),
      yes: t('Start the new game'),
    };
    if (!(await askToLeaveGame(view, question))) return onClose();
    const series = (turnsPage && nextPage?.card(1).id) || puzzle.series;
    const outcome = changeEvening(evening, (latest) =>
      latest.nextGame(prizes, players, { series, skipUnused }),
    );
    if (!outcome.ok) return setRefusal(outcome);
    sayOpening((currentEvening.get() ?? evening).view);
    onClose();
  }

  return (
    <Dialog title={turnsPage ? t('Next game') : t('A new game on the same cards')} onClose={onClose}>
      <Form onSubmit={start}>
        {nextPage && (
          <Toggle
            label={t('Play on the cards for game {number} in the books', { number: nextPage.game })}
            value={turnsPage}
            onChange={setTurnsPage}
          />
        )}
        <PrizeFields format={view.format} value={prizes} onChange={setPrizes} />
        <SkipField format={view.format} prizes={prizes} value={skipUnused} onChange={setSkipUnused} />
        <PlayersField value={players} onChange={setPlayers} />
        <Problem message={refusal && localize(refusal)} />
        <p>
          <Button look="primary large">{t('Start')}</Button>
        </p>
      </Form>
      <OddsCharts
        options={{ series: puzzle.series, words: puzzle.words }}
        {...{ prizes, skipUnused }}
        cards={players}
      />
    </Dialog>
  );
}
