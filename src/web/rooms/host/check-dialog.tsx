import { useState } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import type { Result } from '../../../core/result.ts';
import type { Card } from '../../../games/bingo/card.ts';
import { findCard } from '../../../games/bingo/find-card.ts';
import { openSeries } from '../../../games/bingo/series.ts';
import { Verdict } from '../../caller/verdict.tsx';
import { type CardChoice, useChosenCards } from '../../cards/card-choice.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Form, Problem, TextField } from '../../ui/fields.tsx';
import { tableOf } from '../room-table.ts';

interface CheckDialogProps {
  readonly host: Host<'bingo'>;
  /** It names the words, without which a word card cannot be drawn. */
  readonly choice: CardChoice;
  readonly onClose: () => void;
}

/** For a paper card, or for that of a phone that has gone flat. The server judges the claim again. */
export function CheckDialog({ host, choice, onClose }: CheckDialogProps) {
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<Result<Card>>();
  const chosen = useChosenCards(choice);

  function lookUp(): Result<Card> {
    if (chosen?.ok === false) return chosen;
    const { series: id, paper = 0 } = host.room.hall ?? {};
    const series = openSeries({ series: id ?? '', words: chosen?.value.options.words }, 0);
    if (!series.ok) return series;
    const last = host.players.reduce((most, { cards }) => Math.max(most, ...cards), paper);
    return findCard(
      (number) => (number >= 1 && number <= last ? series.value.card(number) : undefined),
      typed,
    );
  }

  function check() {
    const card = lookUp();
    setFound(card);
    if (card.ok) setTyped('');
  }

  return (
    <Dialog title="Check a card" onClose={onClose}>
      <div class={found?.ok ? 'checking with-card' : 'checking'}>
        <Form onSubmit={check}>
          <div class="field-and-button">
            <TextField label="Card number or ID" autofocus value={typed} onChange={setTyped} />
            <Button look="primary">Check</Button>
          </div>
          <Problem message={found?.ok === false ? found.message : undefined} />
        </Form>
        <Verdict
          table={tableOf(host)}
          play={(move) => host.play(move)}
          card={found?.ok ? found.value : undefined}
        />
        <p class="note">Check every claim before you give the prize: a tie is shared.</p>
      </div>
    </Dialog>
  );
}
