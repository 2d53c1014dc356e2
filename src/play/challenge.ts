import type { Game } from '../core/game.ts';
import { puzzleCode, splitCode } from '../core/puzzle-code.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Session } from '../core/session.ts';
import { msg } from '../i18n/messages.ts';

/** The code of a session's puzzle. A bingo code holds its whole list, and may be too long to be opened. */
export function shareableCode(game: Game, session: Session): Result<string> {
  const code = puzzleCode(game, session.record().puzzle);
  return splitCode(code).ok
    ? ok(code)
    : refuse('too-long', msg('This list is too large for a puzzle code. Share the list and a seed instead.'));
}
