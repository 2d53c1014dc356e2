import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Session } from '../core/session.ts';
import { quoted } from '../core/text.ts';
import { strictFields, validate } from '../core/validate.ts';
import type { ViewOf } from '../games/games.ts';
import { allOf, msg } from '../i18n/messages.ts';
import { MAX_ENTRIES, MAX_WORD_LENGTH } from '../words/entry.ts';
import { entriesSchema } from '../words/entry-schema.ts';
import { type Review, reviewOf } from './review.ts';
import type { Coach, Solver, SolverOptions } from './solver.ts';
import { COACHED_IDS, type CoachedId, isCoached, loadCoach } from './solvers.ts';
import { GAMES_WITH_VARIANTS } from './variants/games.ts';
import { wordsOf } from './variants/load.ts';

const optionsSchema = strictFields({ words: v.optional(entriesSchema) });

const PLAIN_WORD = new RegExp(`^[a-zA-Z]{1,${MAX_WORD_LENGTH}}$`);

/** A dictionary needs no normalising, and the full check would take longer than the hint. */
function hasPlainWords(options: unknown): options is SolverOptions {
  const { words, ...others } = Object(options);
  return (
    Object.keys(others).length === 0 &&
    Array.isArray(words) &&
    words.length > 0 &&
    words.length <= MAX_ENTRIES &&
    words.findIndex((word) => typeof word !== 'string' || !PLAIN_WORD.test(word)) < 0
  );
}

async function checkedCoach<Id extends CoachedId>(
  game: Id,
  options: unknown,
): Promise<Result<Coach<ViewOf<Id>>>> {
  if (!isCoached(game)) {
    return refuse(
      'no-solver',
      msg('There is no solver for {game}, only for {games}.', {
        game: quoted(String(game)),
        games: allOf(COACHED_IDS),
      }),
    );
  }
  const checked = hasPlainWords(options) ? ok(options) : validate(optionsSchema, options, 'bad-option');
  return checked.ok ? ok(await loadCoach(game, checked.value)) : checked;
}

/** One solver serves any number of games, and its caches make later ones faster. */
export async function loadSolver<Id extends CoachedId>(
  game: Id,
  options: SolverOptions = {},
): Promise<Result<Solver<ViewOf<Id>>>> {
  const coach = await checkedCoach(game, options);
  return coach.ok ? ok({ hint: (view) => coach.value.hint(view) }) : coach;
}

/** Goes through a finished game move by move, and plays the same puzzle for par. */
export async function reviewGame(session: Session, options: SolverOptions = {}): Promise<Result<Review>> {
  const record = session.record();
  const game = record.game as CoachedId;
  const words = wordsOf(record.puzzle);
  const coach = await checkedCoach(game, words ? { words } : options);
  if (!coach.ok) return coach;
  if (session.status === 'playing') {
    return refuse('not-over', msg('A review would give the secret away. Finish the game first.'));
  }
  return ok(await reviewOf<ViewOf<CoachedId>>(GAMES_WITH_VARIANTS[game], coach.value, record));
}
