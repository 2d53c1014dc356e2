import type { Player } from '../../client/index.ts';

/** Changes whenever the player is given a new board. */
export function boardKey({ room, seat: { paced } }: Player): string {
  return [room.round, paced?.number, paced?.isRetry, paced?.total].join();
}

/** What the player sees: a game's view, or the card and the clue of self-paced Bingo. */
export function boardOf({ view, seat }: Player): object | undefined {
  return view ?? seat.call ?? undefined;
}

export function isBoardOver({ status }: Player): boolean {
  return status !== undefined && status !== 'playing';
}

/** In a paced room: the word is over, and `next()` gives another. */
export function hasNextWord(player: Player): boolean {
  return player.room.phase === 'playing' && isBoardOver(player) && player.seat.paced?.isFinished === false;
}

/** Also settles when the seat is gone. */
export function until(player: Player, condition: () => boolean): Promise<undefined> {
  return new Promise((resolve) => {
    const check = () => {
      if (!condition() && !player.closed) return;
      stop();
      resolve(undefined);
    };
    const stop = player.subscribe(check);
    check();
  });
}
