import * as v from 'valibot';
import { type Message, msg } from '../i18n/messages.ts';
import { type Game, variantOf } from './game.ts';
import { ok, type Refusal, type Result, reasonOf, refuse } from './result.ts';
import { metaSchema, RECORD_FORMAT, Session } from './session.ts';
import { quoted } from './text.ts';
import { issueText, strictFields, validate } from './validate.ts';
import { isNewer, isTooNewFor, tooNew } from './versions.ts';

export const RECORD_TOO_NEW = tooNew(msg('The saved game was made by a newer Parlour.'));
export const NAMES_NO_GAME = msg('It names no game.');

const recordSchema = strictFields({
  format: v.literal(RECORD_FORMAT, issueText(msg('Its format is unknown.'))),
  game: v.string(issueText(NAMES_NO_GAME)),
  puzzle: v.unknown(),
  moves: v.array(
    v.string(issueText(msg('A move is not text.'))),
    issueText(msg('Its moves are not a list.')),
  ),
  meta: metaSchema,
});

export function damagedRecord(cause: Message): Refusal {
  return refuse('damaged', msg('The saved game is damaged. {cause}', { cause: reasonOf(cause) }));
}

/** Replays a record. There is no session unless all of it is valid. */
export function loadSession<View extends object, Hand>(
  game: Game<unknown, View, Hand>,
  input: unknown,
): Result<Session<View, Hand>> {
  if (isNewer(input, 'format', RECORD_FORMAT)) return RECORD_TOO_NEW;
  const record = validate(recordSchema, input, 'damaged');
  if (!record.ok) return damagedRecord(record);
  if (record.value.game !== game.id) {
    return damagedRecord(msg('It is a game of {game}.', { game: quoted(record.value.game) }));
  }
  if (isTooNewFor(game, record.value.puzzle)) return RECORD_TOO_NEW;
  const puzzle = variantOf(game, record.value.puzzle).parsePuzzle(record.value.puzzle);
  if (!puzzle.ok) return damagedRecord(puzzle);

  const session = new Session(game, puzzle.value, record.value.meta);
  for (const [index, move] of record.value.moves.entries()) {
    const played = session.play(move);
    if (played.ok) continue;
    return damagedRecord(
      msg('Move {number} cannot be played: {cause}', { number: index + 1, cause: reasonOf(played) }),
    );
  }
  return ok(session);
}
