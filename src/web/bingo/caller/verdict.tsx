import { useState } from 'preact/hooks';
import type { Playable } from '../../../core/session.ts';
import type { Card } from '../../../games/bingo/card.ts';
import { checkerFor } from '../../../games/bingo/check.ts';
import { readPattern } from '../../../games/bingo/patterns.ts';
import { judgeClaim } from '../../../games/bingo/prizes.ts';
import type { BingoView } from '../../../games/bingo/rules.ts';
import { describeCheck } from '../../../games/bingo/wording.ts';
import { BingoCard } from '../../boards/bingo/card.tsx';
import { Button } from '../../ui/button.tsx';

interface VerdictProps {
  readonly table: Pick<Playable<BingoView>, 'view' | 'status'>;
  readonly play: Playable<BingoView>['play'];
  readonly card: Card | undefined;
}

/** A card held against the calls, for the whole hall to see. */
export function Verdict({ table, play, card }: VerdictProps) {
  const [answer, setAnswer] = useState<{ card: Card; message: string }>();
  const { view, status } = table;
  const { format, called, prizes, prize, claims } = view;
  const pattern = readPattern(format, prizes[prize]?.pattern ?? '');
  // The empty region is there first, so that a screen reader announces what comes into it.
  if (!card || !pattern.ok) {
    return (
      <div class="verdict">
        <div role="status" />
      </div>
    );
  }
  const check = checkerFor(format, pattern.value, called)(card);
  const claim = judgeClaim(format, pattern.value, called, card, claims === 'last-ball');
  const isLate = !claim.ok && check.wonOnCall !== null;

  async function accept(accepted: Card) {
    const played = await play(`:claim ${accepted.number}`);
    const leads = table.view.winners.some((win) => win.card === accepted.number);
    const verdict = leads
      ? 'The claim is accepted.'
      : 'Another card was complete on an earlier call, and it wins.';
    setAnswer({ card: accepted, message: played.ok ? verdict : played.message });
  }

  const answered = answer?.card === card ? answer.message : undefined;
  return (
    <>
      <div class="verdict">
        <div role="status">
          <h3 class={claim.ok ? 'holds' : 'problem'}>
            Card {card.number}: {claim.ok ? 'Bingo!' : isLate ? 'too late' : 'not yet'}
          </h3>
          <p>
            {answered ?? (isLate ? claim.message : describeCheck(check, pattern.value.title, called.length))}
          </p>
        </div>
        {claim.ok && status === 'playing' && !answered && (
          <Button look="primary" onClick={() => accept(card)}>
            Accept the claim
          </Button>
        )}
      </div>
      <BingoCard
        {...{ format, card }}
        caption={card.id}
        marked={new Set(called)}
        winning={claim.ok ? check.shape : undefined}
        ringed={check.missing}
      />
    </>
  );
}
