import type { Score, TeamScore } from './protocol.ts';
import { type PastRound, rankSums, sumOf } from './scores.ts';
import type { Seat } from './seats.ts';
import { addSums, EMPTY_SUM, type Sum } from './sum.ts';
import { countMember, rankTeams, type TeamSums } from './team-scores.ts';

/**
 * The totals of a match's rounds. Each round is added as it ends, because adding up 200 rounds of a thousand
 * players at once would stall the server's other rooms.
 */
export class MatchTotals {
  readonly #rounds: { readonly round: PastRound; readonly teams: TeamSums }[] = [];
  readonly #bySeat = new Map<number, Sum>();

  get rounds(): number {
    return this.#rounds.length;
  }

  add(round: PastRound, seats: readonly Seat[]): void {
    const teams: TeamSums = new Map();
    this.#rounds.push({ round, teams });
    for (const { number: seat } of seats) {
      const sum = sumOf(round, seat);
      if (!sum) continue;
      this.#bySeat.set(seat, addSums(this.#bySeat.get(seat) ?? EMPTY_SUM, sum));
      countMember(teams, round.teams?.get(seat), sum);
    }
  }

  /** False if the seat took part in no round. */
  remove(seat: number): boolean {
    if (!this.#bySeat.delete(seat)) return false;
    for (const { round, teams } of this.#rounds) {
      const sum = sumOf(round, seat);
      if (sum) countMember(teams, round.teams?.get(seat), sum, -1);
    }
    return true;
  }

  rankPlayers(seats: readonly Seat[]): Map<number, Score> {
    return rankSums(seats, (seat) => this.#bySeat.get(seat));
  }

  rankTeams(count: number): TeamScore[] {
    return rankTeams(
      count,
      this.#rounds.map(({ teams }) => teams),
    );
  }
}
