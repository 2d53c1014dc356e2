import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BingoView } from '../../../games/bingo/view.ts';
import { useResultHold } from '../../ui/input-guard.ts';
import type { Winner } from '../audience/scene.ts';
import type { CallerTable } from './caller-table.ts';
import { checkCard } from './verdict.tsx';

/** After this, the room needs the board and the next pattern again. */
const CELEBRATION_MS = 12_000;

/** The prize to celebrate: for a while after it is given, and the game's last one until it is dismissed. */
export function useWinner(table: CallerTable): { winner: Winner | undefined; dismiss(): void } {
  const { view } = table;
  const moment = JSON.stringify([view.called.length, view.prizes]);
  const isJustGiven = useWasPrizeJustGiven(view, moment);
  const isGameWon = view.prizes.every(({ closed }) => closed);
  const [dismissed, setDismissed] = useState<string>();
  useResultHold(isJustGiven);
  useLayoutEffect(() => {
    setDismissed(undefined);
    if (!isJustGiven || isGameWon) return;
    const timer = setTimeout(() => setDismissed(moment), CELEBRATION_MS);
    return () => clearTimeout(timer);
  }, [moment]);

  const dismiss = () => setDismissed(moment);
  const prize = view.prizes.findLastIndex(({ closed }) => closed);
  // Prizes close in order, so each closed one has the award at its own index.
  const award = table.awards[prize];
  if (!award || dismissed === moment || !(isJustGiven || isGameWon)) return { winner: undefined, dismiss };
  const card = award.winners[0] && table.cardInPlay(award.winners[0].card);
  return { winner: { award, checked: card && checkCard(table, card, prize) }, dismiss };
}

/** True from when a prize closes until the prizes or the calls change again. */
function useWasPrizeJustGiven({ prizes }: BingoView, moment: string): boolean {
  const closed = prizes.filter((prize) => prize.closed).length;
  const last = useRef({ moment, closed, isGiven: false });
  if (last.current.moment !== moment)
    last.current = { moment, closed, isGiven: closed > last.current.closed };
  return last.current.isGiven;
}
