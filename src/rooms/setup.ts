import * as v from 'valibot';
import { freshSeed, sample, seededRandom } from '../core/random.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import {
  booleanField,
  issueText,
  oneOf,
  singleLine,
  strictFields,
  validate,
  wholeNumber,
} from '../core/validate.ts';
import { MAX_PRIZES } from '../games/bingo/puzzle.ts';
import { CATALOGUE, GAME_IDS } from '../games/catalogue.ts';
import { withPack } from '../games/with-pack.ts';
import { anyOf, type Message, msg } from '../i18n/messages.ts';
import type { Entry } from '../words/entry.ts';
import { detailSchemas, entriesSchema } from '../words/entry-schema.ts';
import { dealRound, dealRounds, type RoomConfig, usableEntries } from './config.ts';
import { MODE_IDS, MODES, modesOf } from './modes/catalogue.ts';
import { MODE_RULES } from './modes/mode-rules.ts';
import { asOneRound } from './modes/paced-config.ts';
import {
  MAX_DAYS,
  MAX_MINUTES,
  MAX_PAPER_CARDS,
  MAX_PLAYER_CARDS,
  MAX_ROUNDS,
  MAX_SECONDS,
  MAX_TEAMS,
  MIN_TEAMS,
} from './protocol.ts';

/** A longer list is too slow to check again after each replay, so its puzzles are stored instead. */
const MAX_STORED_WORDS = 2000;
const MAX_DISPLAY_TEXT = 200;

export const NO_ADVANCE = msg('Only in a race or in turns can rounds advance by themselves.');

export const secondsSchema = wholeNumber(msg('The number of seconds'), 1, MAX_SECONDS);
export const cardsSchema = wholeNumber(msg('The number of cards'), 1, MAX_PLAYER_CARDS);

export const displayTextSchema = singleLine(msg('A text for the screens'), MAX_DISPLAY_TEXT);

const text = v.optional(displayTextSchema);
const BAD_PRIZES = issueText(msg('The prizes must be a list of at most {max}.', { max: MAX_PRIZES }));
const displaySchema = strictFields({
  title: text,
  picture: v.optional(oneOf('picture', ['gallows', 'gentle'])),
  clue: v.optional(oneOf('clue', ['always', 'request', 'never'])),
  listen: v.optional(booleanField('listen')),
  early: v.optional(booleanField('early')),
  number: v.optional(wholeNumber('number', 1, 1000)),
  colour: text,
  logo: detailSchemas.picture,
  prizes: v.optional(
    v.pipe(
      v.array(strictFields({ description: text, sponsor: text }), BAD_PRIZES),
      v.maxLength(MAX_PRIZES, BAD_PRIZES),
    ),
  ),
});

const setupSchema = strictFields({
  game: oneOf(msg('The game'), GAME_IDS),
  mode: v.optional(oneOf(msg('The mode'), MODE_IDS)),
  options: v.optional(v.unknown(), {}),
  rounds: v.optional(wholeNumber(msg('The number of rounds'), 1, MAX_ROUNDS)),
  seconds: v.optional(secondsSchema),
  cards: v.optional(cardsSchema),
  paper: v.optional(wholeNumber(msg('The number of paper cards'), 0, MAX_PAPER_CARDS)),
  minutes: v.optional(wholeNumber(msg('The number of minutes'), 1, MAX_MINUTES)),
  days: v.optional(wholeNumber(msg('The number of days'), 1, MAX_DAYS)),
  teams: v.optional(wholeNumber(msg('The number of teams'), MIN_TEAMS, MAX_TEAMS)),
  autoAdvance: v.optional(secondsSchema),
  hints: v.optional(booleanField('hints')),
  deviceVoice: v.optional(booleanField('deviceVoice')),
  display: v.optional(displaySchema),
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
        // Released programs may read this message, which for Bingo names only the hall.
        modes: anyOf(game === 'bingo' ? modes.slice(0, 1) : modes),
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
  const options = words.value ? { ...given, words: storedWords(words.value, given, seed) } : given;
  const unchecked = { ...setup.value, mode, options, seed };
  const misfit = findMisfit(unchecked);
  if (misfit) return refuse('bad-option', misfit);
  const config = MODE_RULES[mode].configure(unchecked);
  if (!config.ok) return config;
  const first = dealRound(config.value, 0);
  if (!first.ok) return first;
  const isOwnList = v.is(v.object({ words: v.array(v.unknown()) }), setup.value.options);
  const counted = withWordCount(config.value, isOwnList);
  const sized = mode === 'paced' ? asOneRound(counted, isOwnList) : counted;
  return sized.usableWords && (words.value?.length ?? 0) > MAX_STORED_WORDS ? dealtAhead(sized) : ok(sized);
}

/** An adversary plays on a few hundred words at once, so a sample of a long list serves it. */
function storedWords(words: Entry[], { variant }: Record<string, unknown>, seed: string): Entry[] {
  if (variant === undefined || words.length <= MAX_STORED_WORDS) return words;
  // i18n-ignore: names a random stream
  const places = sample(words.length, MAX_STORED_WORDS, seededRandom(seed, 'stored words'));
  return places.flatMap((place) => words[place] ?? []);
}

/** A setting that the mode or the game has no use for. */
function findMisfit(config: RoomConfig): Message | undefined {
  const { mode, cards, paper, minutes, days, teams, autoAdvance, hints, deviceVoice, display, options } =
    config;
  const { hasCards, hasTeams, canAdvance } = MODES[mode];
  if (!hasCards && (cards ?? paper) !== undefined) return msg('Only a hall has cards.');
  if (mode !== 'paced' && (minutes ?? days)) return msg('Only a self-paced room runs for minutes or days.');
  if (!hasTeams && teams) return msg('Only races and self-paced rooms have teams.');
  if (!canAdvance && autoAdvance) return NO_ADVANCE;
  const hasOneWord = !hasCards && options.variant === undefined && (options.words ?? options.word);
  if (hints && !(mode === 'paced' && hasOneWord)) return msg('Only a self-paced room with words has hints.');
  if (deviceVoice && mode !== 'paced') return msg('Only in a self-paced room do phones say the words.');
  if (display?.listen && !hasOneWord) return msg('Listen and spell needs a game with one secret word.');
  return undefined;
}

/** By default, a match on the host's own list has a round for each word. */
function withWordCount(config: RoomConfig, isOwnList: boolean): RoomConfig {
  const usableWords = usableEntries(config)?.length;
  if (usableWords === undefined) return config;
  const rounds = config.rounds ?? (isOwnList && usableWords <= MAX_ROUNDS ? usableWords : undefined);
  return { ...config, usableWords, rounds };
}

function dealtAhead(config: RoomConfig): Result<RoomConfig> {
  const puzzles = dealRounds(config, 0, MAX_ROUNDS);
  const { words: _, ...options } = config.options;
  return puzzles.ok ? ok({ ...config, options, puzzles: puzzles.value }) : puzzles;
}
