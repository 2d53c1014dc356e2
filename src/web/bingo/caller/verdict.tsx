import type { Card } from '../../../games/bingo/card.ts';
import type { BingoView } from '../../../games/bingo/view.ts';
import {
  describeVerdict,
  isWinning,
  judgeCard,
  type Verdict,
  verdictHeading,
} from '../../../play/bingo/verdict.ts';
import { BingoCard } from '../../boards/bingo/card.tsx';
import type { CallerTable } from './caller-table.ts';

export interface CheckedCard {
  readonly card: Card;
  readonly verdict: Verdict;
  readonly missedCalls: number;
}

/** Judges a card for a prize: by default, the one being played for. */
export function checkCard(table: CallerTable, card: Card, prize = table.view.prize): CheckedCard {
  const missedCalls = table.missedCalls?.(card.number) ?? 0;
  return { card, missedCalls, verdict: judgeCard({ ...table.view, prize }, card, missedCalls) };
}

/** The status region is always there, so that a screen reader announces what comes into it. */
export function VerdictText({ view, checked }: { view: BingoView; checked: CheckedCard | undefined }) {
  return (
    <div class="verdict" role="status">
      {checked && (
        <>
          <h3 class={isWinning(checked.verdict) ? 'holds' : 'problem'}>
            {verdictHeading(checked.verdict, checked.card.number)}
          </h3>
          <p>{describeVerdict(view, checked.verdict)}</p>
        </>
      )}
    </div>
  );
}

/** The card with its marks, for the whole hall to see. In a game by clue, only a winning card shows them. */
export function VerdictCard({ view, checked }: { view: BingoView; checked: CheckedCard }) {
  const { card, verdict, missedCalls } = checked;
  const showsMarks = isWinning(verdict) || !view.clues;
  return (
    <BingoCard
      format={view.format}
      card={card}
      show={view.show}
      caption={card.id}
      marked={new Set(showsMarks ? view.called.slice(missedCalls) : [])}
      winning={isWinning(verdict) ? verdict.check.shape : undefined}
      ringed={showsMarks ? verdict.check.missing : []}
    />
  );
}
