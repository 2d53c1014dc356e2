import { loadSession } from '../../core/record.ts';
import type { Result } from '../../core/result.ts';
import { GAME_OVER } from '../../core/session.ts';
import type { BingoPuzzle } from '../../games/bingo/puzzle.ts';
import { bingo } from '../../games/bingo/rules.ts';
import { currentPrize } from '../../games/bingo/view.ts';
import type { SessionOf } from '../../games/games.ts';

// Changes that no move can make. Each gives a new session, and leaves the old one as it was.

/** Moves that are still allowed once the last prize has been given. */
const AMENDMENT = /^:(retract|correct|reopen|players)\b/;

export function puzzleOf(session: SessionOf<'bingo'>): BingoPuzzle {
  return session.record().puzzle as BingoPuzzle;
}

/** Plays the game again, with other moves or another puzzle. */
export function replay(
  session: SessionOf<'bingo'>,
  change: { readonly moves?: readonly string[]; readonly puzzle?: BingoPuzzle },
): Result<SessionOf<'bingo'>> {
  return loadSession(bingo, { ...session.record(), ...change });
}

/** A finished session takes no move, so the move is made before the last `:close`. */
export function amendFinishedGame(finished: SessionOf<'bingo'>, move: string): Result<SessionOf<'bingo'>> {
  if (!AMENDMENT.test(move)) return GAME_OVER;
  const reopened = replay(finished, { moves: finished.moves.slice(0, -1) });
  if (!reopened.ok || move === ':reopen') return reopened;
  const session = reopened.value;
  const outcome = session.play(move);
  if (!outcome.ok) return outcome;
  const isStillWon =
    currentPrize(finished.view).winners.length === 0 || currentPrize(session.view).winners.length > 0;
  if (session.view.prize === finished.view.prize && isStillWon) session.play(':close');
  return reopened;
}
