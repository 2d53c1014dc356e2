import type { TeamScore } from './protocol.ts';
import { addSums, EMPTY_SUM, type Sum } from './sum.ts';

/** One round, by team: how many members took part, and what they achieved together. */
export type TeamSums = Map<number, { readonly members: number; readonly sum: Sum }>;

const PRECISION = 10_000;
const NO_MEMBERS = { members: 0, sum: EMPTY_SUM };

const compare = (a: TeamScore, b: TeamScore) => b.points - a.points || a.cost - b.cost || a.ms - b.ms;
const rounded = (value: number) => Math.round(value * PRECISION) / PRECISION;

/** With a `sign` of -1, it takes the member out again. */
export function countMember(teams: TeamSums, team: number | undefined, own: Sum, sign = 1): void {
  if (team === undefined) return;
  const { members, sum } = teams.get(team) ?? NO_MEMBERS;
  teams.set(team, { members: members + sign, sum: addSums(sum, own, sign) });
}

/** Best first. Every figure is a mean, so a team's size gives no advantage. Ties share a rank. */
export function rankTeams(count: number, rounds: readonly TeamSums[]): TeamScore[] {
  const scores = Array.from({ length: count }, (_, index) => {
    const team = index + 1;
    const own = rounds.map((teams) => teams.get(team) ?? NO_MEMBERS);
    const points = own.reduce((total, { members, sum }) => total + sum.solved / (members || 1), 0);
    const { solved, cost, ms } = own.reduce((total, { sum }) => addSums(total, sum), EMPTY_SUM);
    const perSolved = (value: number) => rounded(value / (solved || 1));
    return { team, rank: 0, points: rounded(points), cost: perSolved(cost), ms: perSolved(ms) };
  }).sort(compare);
  return scores.map((score) => ({
    ...score,
    rank: scores.findIndex((other) => compare(other, score) === 0) + 1,
  }));
}
