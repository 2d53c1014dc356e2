import type { GameId } from '../games/catalogue.ts';
import type { Mode } from './modes/catalogue.ts';
import type { RoundResult } from './modes/round.ts';
import type { Score } from './protocol.ts';
import type { Seat } from './seats.ts';

/** All that remains of a round once the next has started. */
export interface PastRound extends RoundResult {
  readonly game: GameId;
  readonly mode: Mode;
  /** Each seat's team when the round ended. */
  readonly teams?: ReadonlyMap<number, number | undefined> | undefined;
}

/** What a round is scored and reported as: itself, or each word of a paced round. */
export function partsOf(round: RoundResult): readonly RoundResult[] {
  return round.parts ?? [round];
}

type Sum = Omit<Score, 'rank'>;

const compare = (a: Sum, b: Sum) => b.solved - a.solved || a.cost - b.cost || a.ms - b.ms;

/** The scores of those who took part in any of these rounds, by seat, best first. Ties share a rank. */
export function rankPlayers(rounds: readonly RoundResult[], seats: readonly Seat[]): Map<number, Score> {
  const parts = rounds.flatMap(partsOf);
  const sums = seats.flatMap(({ number: seat }) => {
    const sum = { solved: 0, cost: 0, ms: 0 };
    let tookPart = false;
    for (const { players } of parts) {
      const result = players.get(seat);
      tookPart ||= result !== undefined;
      if (result?.status !== 'won') continue;
      sum.solved++;
      sum.cost += result.cost ?? 0;
      sum.ms += result.ms ?? 0;
    }
    return tookPart ? { seat, sum } : [];
  });
  const scores = new Map<number, Score>();
  let above: Score | undefined;
  for (const { seat, sum } of sums.sort((a, b) => compare(a.sum, b.sum))) {
    above = { rank: above && compare(above, sum) === 0 ? above.rank : scores.size + 1, ...sum };
    scores.set(seat, above);
  }
  return scores;
}
