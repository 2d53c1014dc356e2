import type { Score, TeamScore } from './protocol.ts';

/** What one member achieved in one round. */
export interface MemberScore extends Omit<Score, 'rank'> {
  readonly team?: number | undefined;
}

const PRECISION = 10_000;

const compare = (a: TeamScore, b: TeamScore) => b.points - a.points || a.cost - b.cost || a.ms - b.ms;
const sum = (scores: readonly MemberScore[], field: 'solved' | 'cost' | 'ms') =>
  scores.reduce((total, score) => total + score[field], 0);
const rounded = (value: number) => Math.round(value * PRECISION) / PRECISION;

/** Best first. Every figure is a mean, so a team's size gives no advantage. Ties share a rank. */
export function rankTeams(count: number, rounds: readonly (readonly MemberScore[])[]): TeamScore[] {
  const scores = Array.from({ length: count }, (_, index) => {
    const team = index + 1;
    const own = rounds.map((members) => members.filter((member) => member.team === team));
    const points = own.reduce((total, members) => total + sum(members, 'solved') / (members.length || 1), 0);
    const all = own.flat();
    const perSolved = (field: 'cost' | 'ms') => rounded(sum(all, field) / (sum(all, 'solved') || 1));
    return { team, rank: 0, points: rounded(points), cost: perSolved('cost'), ms: perSolved('ms') };
  }).sort(compare);
  return scores.map((score) => ({
    ...score,
    rank: scores.findIndex((other) => compare(other, score) === 0) + 1,
  }));
}
