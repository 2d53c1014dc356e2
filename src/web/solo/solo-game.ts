import type { GameId } from '../../games/catalogue.ts';
import type { SessionOf } from '../../games/games.ts';
import { type ListRun, progressOf, type RunProgress } from '../../play/list-run/list-run.ts';
import { standingInRun, type TeamStanding } from '../../play/teams.ts';
import type { BoardDraft, GameSettings } from '../boards/game-ui.ts';

export interface SoloGame<Id extends GameId> {
  readonly id: Id;
  readonly settings: GameSettings<Id>;
  readonly run: ListRun;
  readonly session: SessionOf<Id>;
  readonly draft?: BoardDraft | undefined;
}

export function teamScores<Id extends GameId>(game: SoloGame<Id>): TeamStanding | undefined {
  return standingInRun(game.id, game.session.view, game.settings.teams, game.run);
}

export function runProgress<Id extends GameId>({ run, session }: SoloGame<Id>): RunProgress | undefined {
  return progressOf(run, session.status);
}
