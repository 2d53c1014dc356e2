import * as v from 'valibot';
import type { Game, Puzzle } from './game.ts';
import { ok, type Result, refuse } from './result.ts';
import { metaSchema, RECORD_FORMAT, Session } from './session.ts';
import { quoted } from './text.ts';
import { strictFields, validate } from './validate.ts';
import { isNewer, tooNew } from './versions.ts';

const recordSchema = strictFields({
  format: v.literal(RECORD_FORMAT, 'Its format is unknown.'),
  game: v.string('It names no game.'),
  puzzle: v.unknown(),
  moves: v.array(v.string('A move is not text.'), 'Its moves are not a list.'),
  meta: metaSchema,
});

/** Checks a puzzle that came from outside; `what` names where from, as a sentence's subject. */
export function readPuzzle(game: Game, input: unknown, what: string): Result<Puzzle> {
  if (isNewer(input, 'rules', game.rules)) return tooNew(what);
  const puzzle = game.parsePuzzle(input);
  return puzzle.ok ? puzzle : refuse('damaged', `${what} is damaged. ${puzzle.message}`);
}

/** Replays a record. There is no session unless all of it is valid. */
export function loadSession<View extends object, Hand>(
  game: Game<unknown, View, Hand>,
  input: unknown,
): Result<Session<View, Hand>> {
  const what = 'The saved game';
  const damaged = (cause: string) => refuse('damaged', `${what} is damaged. ${cause}`);
  if (isNewer(input, 'format', RECORD_FORMAT)) return tooNew(what);
  const record = validate(recordSchema, input, 'damaged');
  if (!record.ok) return damaged(record.message);
  if (record.value.game !== game.id) return damaged(`It is a game of ${quoted(record.value.game)}.`);
  const puzzle = readPuzzle(game, record.value.puzzle, what);
  if (!puzzle.ok) return puzzle;

  const session = new Session(game, puzzle.value, record.value.meta);
  for (const [index, move] of record.value.moves.entries()) {
    const played = session.play(move);
    if (!played.ok) return damaged(`Move ${index + 1} cannot be played: ${played.message}`);
  }
  return ok(session);
}
