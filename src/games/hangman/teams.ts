import type { HangmanView } from './rules.ts';

export const MAX_TEAMS = 4;

export interface TeamStanding {
  /** Points for this word, by team. */
  readonly points: readonly number[];
  /** Whose guess is next, counted from 0. */
  readonly turn: number;
}

/** Teams guess in turn and score a point for each place that they uncover. Each round, the next team opens. */
export function teamStanding({ guesses }: HangmanView, teams: number, round: number): TeamStanding {
  const points = Array.from({ length: teams }, (_, team) =>
    guesses.reduce((sum, { found }, index) => sum + ((round + index) % teams === team ? found : 0), 0),
  );
  return { points, turn: (round + guesses.length) % teams };
}
