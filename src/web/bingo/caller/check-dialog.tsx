import { useState } from 'preact/hooks';
import type { Outcome } from '../../../core/result.ts';
import { describeWinners } from '../../../games/bingo/wording.ts';
import { Button } from '../../ui/button.tsx';
import { Form, TextField, Toggle } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { CardChecker } from './card-checker.tsx';
import { awardPrize, type Evening } from './evening.ts';
import { lookUpCard } from './look-up.ts';
import { callerSettings, setCaller } from './settings.ts';
import { sayChange } from './speech.ts';
import { canFollowCards, Standings } from './standings.tsx';

interface CheckDialogProps {
  readonly evening: Evening;
  readonly play: (move: string) => Outcome;
  readonly onClose: () => void;
}

export function CheckDialog({ evening, play, onClose }: CheckDialogProps) {
  const { standings } = useValue(callerSettings);

  return (
    <CardChecker
      label={evening.cards === 'unknown' ? 'Card ID' : 'Card number or ID'}
      lookUp={(typed) => lookUpCard(evening, typed)}
      table={evening.session}
      play={play}
      onClose={onClose}
    >
      <div class="stack">
        {evening.session.status === 'playing' && <AwardForm {...{ evening, onClose }} />}
        {canFollowCards(evening) && (
          <details class="folded">
            <summary>Who has won, or is one away</summary>
            <Standings evening={evening} />
            <Toggle
              label="Keep this on the big screen"
              value={standings}
              onChange={(isOn) => setCaller({ standings: isOn })}
            />
          </details>
        )}
      </div>
    </CardChecker>
  );
}

function AwardForm({ evening, onClose }: Omit<CheckDialogProps, 'play'>) {
  const { view } = evening.session;
  const prize = view.prizes[view.prize];
  const [name, setName] = useState(evening.names[view.prize] ?? '');
  if (!prize) return null;

  function award() {
    awardPrize(evening, name);
    const winner = name.trim();
    sayChange(evening.session.view, view, (given) =>
      winner ? `${winner} won ${given.title}.` : describeWinners(given),
    );
    onClose();
  }

  const form = (
    <Form onSubmit={award}>
      <div class="field-and-button">
        <TextField
          label={prize.winners.length > 1 ? "Winners' names" : "Winner's name"}
          placeholder="Optional"
          autofocus={prize.winners.length > 0}
          value={name}
          onChange={setName}
        />
        <Button look="primary">Give the prize</Button>
      </div>
    </Form>
  );
  return prize.winners.length > 0 ? (
    <section class="panel stack">
      <p>
        <b>{describeWinners(prize)}</b> Check any other claims first: a tie is shared.
      </p>
      {form}
    </section>
  ) : (
    <details class="folded">
      <summary>The card has no ID</summary>
      <p class="note">Check it against the board yourself, then give the prize for {prize.title}.</p>
      {form}
    </details>
  );
}
