import type { GameId } from '../../games/catalogue.ts';
import { isOwnList } from '../lists/word-source.ts';
import { runProgress, type SoloGame, teamScores } from './solo-game.ts';

/** What a new game in this one's place would lose. A place in a built-in pack is not worth a question. */
export function unfinishedPart<Id extends GameId>(game: SoloGame<Id>): 'scores' | 'game' | undefined {
  const { settings, run, session } = game;
  if (teamScores(game)?.points.some((points) => points > 0)) return 'scores';
  const isPlaying = session.status === 'playing';
  const isListStarted = isOwnList(settings.words) && (run.attempts.length > 0 || !isPlaying);
  const isMidList = isListStarted && runProgress(game)?.isFinished === false;
  return isMidList || (isPlaying && session.moves.length > 0) ? 'game' : undefined;
}
