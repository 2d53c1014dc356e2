import type { GameId } from '../../games/catalogue.ts';
import type { SessionOf } from '../../games/games.ts';
import { type ListRun, progressOf, type RunProgress } from '../../play/list-run/list-run.ts';
import { standingInRun, type TeamStanding } from '../../play/teams.ts';
import type { BoardDraft, GameSettings } from '../boards/game-ui.ts';
import { isOwnList } from '../lists/word-source.ts';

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

/** What a new game in this one's place would lose. A place in a built-in pack is not worth a question. */
export function unfinishedPart<Id extends GameId>(game: SoloGame<Id>): 'scores' | 'game' | undefined {
  const { settings, run, session } = game;
  if (teamScores(game)?.points.some((points) => points > 0)) return 'scores';
  const isPlaying = session.status === 'playing';
  const isListStarted = isOwnList(settings.words) && (run.attempts.length > 0 || !isPlaying);
  const isMidList = isListStarted && runProgress(game)?.isFinished === false;
  return isMidList || (isPlaying && session.moves.length > 0) ? 'game' : undefined;
}
