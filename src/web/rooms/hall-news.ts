import { counted, listed } from '../../core/text.ts';
import type { BingoView, PrizeView } from '../../games/bingo/rules.ts';
import type { HallState, RoomState } from '../../rooms/protocol.ts';

const MOST_NAMED = 4;

/** Whether a good claim waits for the host to give the prize. */
export function isClaimed({ prizes }: BingoView): boolean {
  return prizes.some(({ closed, winners }) => !closed && winners.length > 0);
}

/** The latest prize that anyone has claimed. */
export function latestClaimed({ prizes }: BingoView): PrizeView | undefined {
  return prizes.findLast(({ winners }) => winners.length > 0);
}

/** Who leads for a prize or has won it, by name. A paper card goes by its number. */
export function describeClaims({ winners, title, closed }: PrizeView, hall: HallState | null): string {
  const names = [...new Set(winners.map(({ card }) => hall?.holders[card] ?? `Card ${card}`))];
  const who = names.length > MOST_NAMED ? counted(names.length, 'player') : listed(names);
  const [one, many] = closed ? ['won', 'shared'] : ['has', 'have'];
  return `${closed ? '' : 'Bingo! '}${who} ${names.length === 1 ? one : many} ${title} on call ${winners[0]?.call}.`;
}

export function hallNews({ hall, phase }: RoomState, view: BingoView): string {
  const claimed = latestClaimed(view);
  return [claimed && describeClaims(claimed, hall), phase === 'ended' && 'The game is over.']
    .filter(Boolean)
    .join(' ');
}
