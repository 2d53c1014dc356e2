import { counted, listed } from '../core/text.ts';
import type { HangmanView } from '../games/hangman/rules.ts';

export const MAX_TEAMS = 4;

export interface TeamStanding {
  readonly points: readonly number[];
  /** Whose guess is next, counted from 0. */
  readonly turn: number;
}

/**
 * Teams guess in turn and score a point for each place that they uncover. Each round, the next team opens.
 * `earlier` holds their points from the words before this one.
 */
export function teamStanding(
  { guesses }: HangmanView,
  teams: number,
  round: number,
  earlier: readonly number[] = [],
): TeamStanding {
  const points = Array.from({ length: teams }, (_, team) =>
    guesses.reduce(
      (sum, { found }, index) => sum + ((round + index) % teams === team ? found : 0),
      earlier[team] ?? 0,
    ),
  );
  return { points, turn: (round + guesses.length) % teams };
}

export function teamName(team: number): string {
  return `Team ${team + 1}`;
}

export function describeLead(points: readonly number[]): string {
  const best = Math.max(...points);
  const leaders = points.flatMap((score, team) => (score === best ? teamName(team) : []));
  return `${listed(leaders)} ${leaders.length > 1 ? 'tie' : 'wins'}, with ${counted(best, 'point')}.`;
}
