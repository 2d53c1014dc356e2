import * as v from 'valibot';
import { GAMES_WITH_VARIANTS as GAMES } from '../coach/variants/games.ts';
import { puzzleCode, sessionFromCode, splitCode } from '../core/puzzle-code.ts';
import { damagedRecord, loadSession, NAMES_NO_GAME } from '../core/record.ts';
import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { dealSession, type Session } from '../core/session.ts';
import { quoted } from '../core/text.ts';
import { NOT_AN_OBJECT } from '../core/validate.ts';
import { CATALOGUE, GAME_IDS, type GameId, isGameId } from '../games/catalogue.ts';
import type { OptionsOf, SessionOf } from '../games/games.ts';
import { allOf, msg } from '../i18n/messages.ts';
import { STARTER_WORDS } from '../words/starter-pack.ts';

export interface SeedOptions {
  /** The same seed and options give the same puzzle everywhere. */
  readonly seed?: string | undefined;
  /** Which of the seed's puzzles, from 0. */
  readonly round?: number | undefined;
}

/** A session together with its game's id, which tells the type of its view. */
export type OpenedGame = { [Id in GameId]: { readonly game: Id; readonly session: SessionOf<Id> } }[GameId];

function unknownGame(name: unknown): Refusal {
  return refuse(
    'unknown-game',
    msg('There is no game {name}. The games are {games}.', {
      name: quoted(String(name)),
      games: allOf(GAME_IDS),
    }),
  );
}

/** Deals a puzzle. Hangman takes its word from the starter pack unless it is given `word` or `words`. */
export function startGame<Id extends GameId>(
  game: Id,
  options?: OptionsOf<Id> & SeedOptions,
): Result<SessionOf<Id>> {
  if (!isGameId(game)) return unknownGame(game);
  if (typeof (options ?? {}) !== 'object') return refuse('bad-option', NOT_AN_OBJECT);
  const { seed, round, ...rules }: SeedOptions & { word?: unknown; words?: unknown; lang?: unknown } =
    options ?? {};
  const lacksWords = CATALOGUE[game].needsWords && rules.word === undefined && rules.words === undefined;
  if (lacksWords && !/^en\b/i.test(String(rules.lang ?? 'en'))) {
    return refuse(
      'no-words',
      msg('The starter pack is in English. For another language give a word, or words.'),
    );
  }
  return dealSession(GAMES[game], lacksWords ? { ...rules, words: STARTER_WORDS } : rules, { seed, round });
}

/** Restores what `session.record()` gave. */
export function loadGame(record: unknown): Result<OpenedGame> {
  if (!v.is(v.object({ game: v.string() }), record)) {
    return damagedRecord(NAMES_NO_GAME);
  }
  const { game } = record;
  return isGameId(game) ? opened(game, loadSession<object, unknown>(GAMES[game], record)) : unknownGame(game);
}

/** Starts the puzzle in a code, or in a link that holds one. */
export function openCode(code: string): Result<OpenedGame> {
  const parts = splitCode(code);
  if (!parts.ok) return parts;
  const { game } = parts.value;
  return isGameId(game)
    ? opened(game, sessionFromCode<object, unknown>(GAMES[game], code))
    : unknownGame(game);
}

/** The code that lets someone else play this session's puzzle. */
export function codeFor(session: Session): string {
  const { game, puzzle } = session.record();
  return puzzleCode(GAMES[game as GameId], puzzle);
}

function opened(game: GameId, session: Result<Session>): Result<OpenedGame> {
  return session.ok ? ok({ game, session: session.value } as OpenedGame) : session;
}
