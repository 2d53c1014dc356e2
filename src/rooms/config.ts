import type { Puzzle } from '../core/game.ts';
import { ok, type Result } from '../core/result.ts';
import { dealSession } from '../core/session.ts';
import type { GameId } from '../games/catalogue.ts';
import { GAMES } from '../games/games.ts';
import type { Mode } from './modes/catalogue.ts';
import type { Deck } from './protocol.ts';

/** A host's set-up, checked and complete. It holds the secrets, so it never leaves the server. */
export interface RoomConfig {
  readonly game: GameId;
  readonly mode: Mode;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: string;
  readonly rounds?: number | undefined;
  readonly seconds?: number | undefined;
  readonly cards?: number | undefined;
  readonly paper?: number | undefined;
  /** How many words of its list the game can use. Logs of format 1 lack it. */
  readonly usableWords?: number | undefined;
  /** Every puzzle that a room can play, stored in place of a long list. */
  readonly puzzles?: readonly Puzzle[] | undefined;
}

/** The option by which the host gives a secret of their own. */
const OWN_SECRET_OPTIONS: Readonly<Record<GameId, string | undefined>> = {
  hangman: 'word',
  bulls: 'secret',
  ghosts: 'at',
  bingo: undefined,
};

export function dealRound({ game, options, seed, puzzles }: RoomConfig, round: number): Result<Puzzle> {
  const stored = puzzles?.[round];
  if (stored) return ok(stored);
  const session = dealSession<object, unknown>(GAMES[game], options, { seed, round });
  return session.ok ? ok(session.value.record().puzzle) : session;
}

export function deckOf({ game, options, usableWords }: RoomConfig, dealt: number): Deck | null {
  const option = OWN_SECRET_OPTIONS[game];
  const isOwnSecret = option !== undefined && options[option] !== undefined;
  const size = isOwnSecret ? 1 : usableWords;
  return size === undefined ? null : { size, left: Math.max(0, size - dealt), isOwnSecret };
}
