import * as v from 'valibot';
import type { Puzzle } from '../core/game.ts';
import { freshSeed } from '../core/random.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { oneOf, strictFields, validate, wholeNumber } from '../core/validate.ts';
import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue.ts';
import { type OptionsOf, PLAYABLE_FILTERS } from '../games/games.ts';
import { withPack } from '../games/with-pack.ts';
import { anyOf, msg } from '../i18n/messages.ts';
import { entriesSchema } from '../words/entry-schema.ts';
import { dealRound, type RoomConfig } from './config.ts';
import { MODE_IDS, modesOf } from './modes/catalogue.ts';
import { MODE_RULES } from './modes/mode-rules.ts';
import { MAX_PAPER_CARDS, MAX_PLAYER_CARDS, MAX_ROUNDS, MAX_SECONDS } from './protocol.ts';

/** A longer list is too slow to check again after each replay, so its puzzles are stored instead. */
const MAX_STORED_WORDS = 2000;

export const secondsSchema = wholeNumber(msg('The number of seconds'), 1, MAX_SECONDS);
export const cardsSchema = wholeNumber(msg('The number of cards'), 1, MAX_PLAYER_CARDS);

const setupSchema = strictFields({
  game: oneOf(msg('The game'), GAME_IDS),
  mode: v.optional(oneOf(msg('The mode'), MODE_IDS)),
  options: v.optional(v.unknown(), {}),
  rounds: v.optional(wholeNumber(msg('The number of rounds'), 1, MAX_ROUNDS)),
  seconds: v.optional(secondsSchema),
  cards: v.optional(cardsSchema),
  paper: v.optional(wholeNumber(msg('The number of paper cards'), 0, MAX_PAPER_CARDS)),
});

/** Checks a set-up by dealing its first round, so that the host learns of a fault before anyone joins. */
export async function parseRoomConfig(input: unknown): Promise<Result<RoomConfig>> {
  const setup = validate(setupSchema, input, 'bad-option');
  if (!setup.ok) return setup;
  const { game } = setup.value;
  const modes = modesOf(game);
  const mode = modes.find((known) => known === (setup.value.mode ?? known));
  if (!mode) {
    return refuse(
      'bad-option',
      msg('{game} is played in the mode {modes}, not {given}.', {
        game: CATALOGUE[game].title(),
        modes: anyOf(modes),
        given: String(setup.value.mode),
      }),
    );
  }
  const loaded = await withPack(game, setup.value.options);
  if (!loaded.ok) return loaded;
  const { seed = freshSeed(), ...given } = loaded.value;
  if (typeof seed !== 'string') return refuse('bad-option', msg('The seed must be text.'));
  // A list's entries may carry other fields, of any size and depth. Only the checked fields are stored.
  const words = validate(v.optional(entriesSchema), given.words, 'bad-option');
  if (!words.ok) return words;
  const options = words.value ? { ...given, words: words.value } : given;
  const config = MODE_RULES[mode].configure({ ...setup.value, mode, options, seed });
  if (!config.ok) return config;
  const first = dealRound(config.value, 0);
  if (!first.ok) return first;
  if (!words.value) return config;
  const isOwnList = v.is(v.object({ words: v.array(v.unknown()) }), setup.value.options);
  const counted = withWordCount(config.value, isOwnList);
  return counted.usableWords && words.value.length > MAX_STORED_WORDS ? dealtAhead(counted) : ok(counted);
}

function countUsableWords<Id extends GameId>(game: Id, options: object): number | undefined {
  const filtered = PLAYABLE_FILTERS[game]?.(options as OptionsOf<Id>);
  return filtered?.ok ? filtered.value.usable.length : undefined;
}

/** By default, a match on the host's own list has a round for each word. */
function withWordCount(config: RoomConfig, isOwnList: boolean): RoomConfig {
  const usableWords = countUsableWords(config.game, config.options);
  if (usableWords === undefined) return config;
  const rounds = config.rounds ?? (isOwnList && usableWords <= MAX_ROUNDS ? usableWords : undefined);
  return { ...config, usableWords, rounds };
}

function dealtAhead(config: RoomConfig): Result<RoomConfig> {
  const puzzles: Puzzle[] = [];
  while (puzzles.length < MAX_ROUNDS) {
    const puzzle = dealRound(config, puzzles.length);
    if (!puzzle.ok) return puzzle;
    puzzles.push(puzzle.value);
  }
  const { words: _, ...options } = config.options;
  return ok({ ...config, options, puzzles });
}
