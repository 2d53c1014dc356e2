import type { GameId } from '../games/catalogue.ts';
import type { ViewOf } from '../games/games.ts';
import type { HangmanView } from '../games/hangman/rules.ts';
import { t } from '../i18n/messages.ts';
import type { ListRun } from './list-run/list-run.ts';

export const MAX_TEAMS = 4;

export interface TeamStanding {
  readonly points: readonly number[];
  /** Whose guess is next, counted from 0. */
  readonly turn: number;
}

/**
 * Teams guess in turn and score a point for each place that they uncover. Each round, the next team starts.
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

type TeamScoring<View> = (view: View, teams: number, round: number, earlier: number[]) => TeamStanding;

const TEAM_SCORINGS: { readonly [Id in GameId]?: TeamScoring<ViewOf<Id>> } = { hangman: teamStanding };

export function hasTeams(game: GameId): boolean {
  return game in TEAM_SCORINGS;
}

/** The teams' points over a whole run, the puzzle in `view` included. Undefined without teams. */
export function standingInRun<Id extends GameId>(
  game: Id,
  view: ViewOf<Id>,
  teams: number | undefined,
  { dealt, points }: Pick<ListRun, 'dealt' | 'points'>,
): TeamStanding | undefined {
  const scoring: TeamScoring<ViewOf<Id>> | undefined = TEAM_SCORINGS[game];
  return teams ? scoring?.(view, teams, Math.max(dealt - 1, 0), points) : undefined;
}

export function teamName(team: number): string {
  return t('Team {number}', { number: team + 1 });
}
