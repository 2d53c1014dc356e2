import { useState } from 'preact/hooks';
import { counted } from '../../../core/text.ts';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem } from '../../ui/fields.tsx';
import { beginGame, type Evening, puzzleOf } from './evening.ts';
import { OddsCharts } from './odds-charts.tsx';
import { PlayersField, PrizeFields } from './prize-fields.tsx';
import { sayOpening } from './speech.ts';

export function NextGameDialog({ evening, onClose }: { evening: Evening; onClose: () => void }) {
  const { view, status } = evening.session;
  const puzzle = puzzleOf(evening);
  const [prizes, setPrizes] = useState(puzzle.prizes);
  const [players, setPlayers] = useState(puzzle.players);
  const [problem, setProblem] = useState<string>();

  async function start() {
    const calls = status === 'playing' ? view.called.length : 0;
    const question = {
      title: 'Leave this game?',
      detail: `It is not finished, and its ${counted(calls, 'call')} will be cleared.`,
      yes: 'Start the new game',
      no: 'Keep playing',
    };
    if (calls > 0 && !(await askToConfirm(question))) return onClose();
    const begun = beginGame(evening, prizes, players);
    if (!begun.ok) return setProblem(begun.message);
    sayOpening(begun.value.session.view);
    onClose();
  }

  return (
    <Dialog title="A new game on the same cards" onClose={onClose}>
      <Form onSubmit={start}>
        <PrizeFields format={view.format} value={prizes} onChange={setPrizes} />
        <PlayersField value={players} onChange={setPlayers} />
        <Problem message={problem} />
        <p>
          <Button look="primary large">Start</Button>
        </p>
      </Form>
      <OddsCharts options={{ series: puzzle.series, words: puzzle.words }} prizes={prizes} cards={players} />
    </Dialog>
  );
}
