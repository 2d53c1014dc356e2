import type { GameId } from '../games/catalogue.ts';
import type { Mode } from './modes/catalogue.ts';
import type { RoundResult } from './modes/round.ts';
import type { Score } from './protocol.ts';
import type { Seat } from './seats.ts';
import { addSums, EMPTY_SUM, type Sum } from './sum.ts';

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

const compare = (a: Sum, b: Sum) => b.solved - a.solved || a.cost - b.cost || a.ms - b.ms;

/** Undefined if the seat did not take part. */
export function sumOf(round: RoundResult, seat: number): Sum | undefined {
  let sum: Sum | undefined;
  for (const { players } of partsOf(round)) {
    const result = players.get(seat);
    if (result) sum ??= EMPTY_SUM;
    if (sum && result?.status === 'won')
      sum = addSums(sum, { solved: 1, cost: result.cost ?? 0, ms: result.ms ?? 0 });
  }
  return sum;
}

export function rankRound(round: RoundResult, seats: readonly Seat[]): Map<number, Score> {
  return rankSums(seats, (seat) => sumOf(round, seat));
}

/** The scores of the seats that have a sum, best first. Ties share a rank. */
export function rankSums(
  seats: readonly Seat[],
  find: (seat: number) => Sum | undefined,
): Map<number, Score> {
  const sums = seats.flatMap(({ number: seat }) => {
    const sum = find(seat);
    return sum ? { seat, sum } : [];
  });
  const scores = new Map<number, Score>();
  let above: Score | undefined;
  for (const { seat, sum } of sums.sort((a, b) => compare(a.sum, b.sum))) {
    above = { rank: above && compare(above, sum) === 0 ? above.rank : scores.size + 1, ...sum };
    scores.set(seat, above);
  }
  return scores;
}
