import * as v from 'valibot';
import type { Puzzle } from '../core/game.ts';
import { freshSeed } from '../core/random.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { dealSession } from '../core/session.ts';
import { listed } from '../core/text.ts';
import { oneOf, strictFields, validate, wholeNumber } from '../core/validate.ts';
import type { BingoPuzzle } from '../games/bingo/puzzle.ts';
import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue.ts';
import { GAMES } from '../games/games.ts';
import { withPack } from '../games/with-pack.ts';
import { entriesSchema } from '../games/word-options.ts';
import { MAX_PAPER_CARDS, MAX_PLAYER_CARDS, MAX_ROUNDS, MAX_SECONDS, MODES, type Mode } from './protocol.ts';

/** A host's set-up, checked and complete. It holds the secrets, and never leaves the server. */
export interface RoomConfig {
  readonly game: GameId;
  readonly mode: Mode;
  readonly options: Readonly<Record<string, unknown>>;
  readonly seed: string;
  readonly rounds?: number | undefined;
  readonly seconds?: number | undefined;
  readonly cards?: number | undefined;
  readonly paper?: number | undefined;
}

/** The first is the usual one. */
const MODES_OF: Readonly<Record<GameId, readonly [Mode, ...Mode[]]>> = {
  hangman: ['race', 'turns'],
  bulls: ['race', 'turns'],
  ghosts: ['race', 'turns'],
  bingo: ['hall'],
};

export const secondsSchema = wholeNumber('The number of seconds', 1, MAX_SECONDS);
export const cardsSchema = wholeNumber('The number of cards', 1, MAX_PLAYER_CARDS);

const setupSchema = strictFields({
  game: oneOf('The game', GAME_IDS),
  mode: v.optional(oneOf('The mode', MODES)),
  options: v.optional(v.unknown(), {}),
  rounds: v.optional(wholeNumber('The number of rounds', 1, MAX_ROUNDS)),
  seconds: v.optional(secondsSchema),
  cards: v.optional(cardsSchema),
  paper: v.optional(wholeNumber('The number of paper cards', 0, MAX_PAPER_CARDS)),
});

const bad = (message: string) => refuse('bad-option', message);

/** Checks a set-up by dealing its first round, so that a host hears of a fault before anyone joins. */
export async function parseRoomConfig(input: unknown): Promise<Result<RoomConfig>> {
  const setup = validate(setupSchema, input, 'bad-option');
  if (!setup.ok) return setup;
  const { game, mode = MODES_OF[game][0], cards, paper } = setup.value;
  if (!MODES_OF[game].includes(mode)) {
    return bad(
      `${CATALOGUE[game].title()} is played in the mode ${listed(MODES_OF[game], 'or')}, not ${mode}.`,
    );
  }
  const loaded = await withPack(game, setup.value.options);
  if (!loaded.ok) return loaded;
  const { seed = freshSeed(), ...given } = loaded.value;
  if (typeof seed !== 'string') return bad('The seed must be text.');
  // A list's entries may carry other fields, of any size and depth. Only what was checked is stored.
  const words = validate(v.optional(entriesSchema), given.words, 'bad-option');
  if (!words.ok) return words;
  const options = words.value ? { ...given, words: words.value } : given;
  const plan = { ...setup.value, mode, options, seed };
  if (mode === 'hall') return hallPlan(plan);
  if (cards !== undefined || paper !== undefined) return bad('Only a hall has cards.');
  const trial = dealRound(plan, 0);
  return trial.ok ? ok(plan) : trial;
}

function hallPlan(plan: RoomConfig): Result<RoomConfig> {
  const { claims = 'open', series } = plan.options;
  if (claims === 'auto') return bad('In a hall the players claim. Set claims to open or last-ball.');
  if (series !== undefined && plan.paper === undefined) {
    return bad('Say how many cards of that series are on paper, so that no phone gets one of them.');
  }
  const options = { ...plan.options, claims };
  const trial = dealRound({ ...plan, options }, 0);
  if (!trial.ok) return trial;
  // Printed cards must serve for every round.
  const printed = plan.paper ? { series: (trial.value as BingoPuzzle).series } : {};
  return ok({ ...plan, options: { ...options, ...printed } });
}

export function dealRound({ game, options, seed }: RoomConfig, round: number): Result<Puzzle> {
  const session = dealSession<object, unknown>(GAMES[game], options, { seed, round });
  return session.ok ? ok(session.value.record().puzzle) : session;
}
