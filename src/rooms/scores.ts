import type { GameId } from '../games/catalogue.ts';
import type { Mode, Score } from './protocol.ts';
import type { Finish } from './round.ts';

/** All that is kept of a round once the next has started. */
export interface PastRound {
  readonly game: GameId;
  readonly mode: Mode;
  readonly answer: string | undefined;
  readonly finishes: ReadonlyMap<number, Finish>;
}

type Sum = Omit<Score, 'rank'>;

const compare = (a: Sum, b: Sum) => b.solved - a.solved || a.cost - b.cost || a.ms - b.ms;

/** The seats' scores over these rounds, best first. Equal scores share a rank. */
export function ranked(rounds: readonly PastRound[], seats: readonly number[]): Map<number, Score> {
  const sums = seats.map((seat) => {
    const sum = { solved: 0, cost: 0, ms: 0 };
    for (const { finishes } of rounds) {
      const finish = finishes.get(seat);
      if (!finish?.solved) continue;
      sum.solved++;
      sum.cost += finish.cost;
      sum.ms += finish.ms;
    }
    return { seat, sum };
  });
  const scores = new Map<number, Score>();
  let above: Score | undefined;
  for (const { seat, sum } of sums.sort((a, b) => compare(a.sum, b.sum))) {
    above = { rank: above && compare(above, sum) === 0 ? above.rank : scores.size + 1, ...sum };
    scores.set(seat, above);
  }
  return scores;
}
