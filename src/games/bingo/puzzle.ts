import * as v from 'valibot';
import { type Chance, chanceFor } from '../../core/chance.ts';
import { freshSeed } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { metaSchema } from '../../core/session.ts';
import {
  booleanField,
  issueText,
  oneOf,
  singleLine,
  strictFields,
  validate,
  wholeNumber,
} from '../../core/validate.ts';
import { type Message, msg } from '../../i18n/messages.ts';
import { type Entry, entryOf } from '../../words/entry.ts';
import { entriesSchema, langSchema } from '../../words/entry-schema.ts';
import { CARD_FACES, type Card, type CardFace, cellsOf } from './card.ts';
import { MAX_CARDS, SERIES_KEYS } from './card-id.ts';
import { BALL_COUNTS, checkCallable, WORD_CARD_SIZES } from './format.ts';
import { defaultPrizes, isSamePattern, type Pattern, readPattern } from './patterns.ts';
import { checkCardCount, openSeries, type Series, type SeriesOptions } from './series.ts';
import { typedLayout } from './typed-layout.ts';
import { CLAIM_RULES, type ClaimRule } from './view.ts';

export const DEFAULT_PLAYERS = 2;
export const QUICK_GAME_BALLS = 25;
export const MAX_QUICK_PLAYERS = 1000;
export const MAX_PRIZES = 10;

export interface BingoOptions extends SeriesOptions {
  readonly lang?: string | undefined;
  /** How many cards are in play. With claims it may be left open. */
  readonly players?: number | undefined;
  /** One pattern, or one for each prize in turn. */
  readonly pattern?: string | readonly string[] | undefined;
  /** Cards typed in, in place of dealt ones. */
  readonly card?: string | readonly string[] | undefined;
  readonly claims?: ClaimRule | undefined;
  readonly callBy?: 'word' | 'clue' | 'picture' | undefined;
  /** What cards show of a list with pictures. The default is both. */
  readonly show?: CardFace | undefined;
  /** Leaves out of the draw the columns that no prize needs. */
  readonly skipUnused?: boolean | undefined;
}

export interface BingoPuzzle {
  /** Version 2 gives a repeated prize to the next card. Version 3 adds pictures, later games of books, skipped columns and named drawings. */
  readonly rules: 1 | 2 | 3;
  /** The ID of the series' first card, which names the format and the key. */
  readonly series: string;
  /** The seed of the ball order, independent of the series. */
  readonly draw: string;
  readonly prizes: readonly string[];
  readonly claims: ClaimRule;
  readonly players?: number | undefined;
  readonly cards?: readonly string[] | undefined;
  readonly words?: readonly Entry[] | undefined;
  readonly lang?: string | undefined;
  /** The called words are concealed. It is also set when calling by picture. */
  readonly byClue?: boolean | undefined;
  readonly byPicture?: boolean | undefined;
  /** Set if any word has a picture. */
  readonly show?: CardFace | undefined;
  readonly skipUnused?: boolean | undefined;
}

/** The objects that a puzzle's text fields describe. */
interface PuzzleParts {
  readonly series: Series;
  readonly patterns: readonly Pattern[];
  readonly typedCards: readonly Card[];
}

function oneOrMore(item: v.GenericSchema<unknown, string>, max: number, tooFew: Message, tooMany: Message) {
  return v.pipe(
    v.unknown(),
    v.transform((input): unknown[] => (Array.isArray(input) ? input : [input])),
    v.nonEmpty(issueText(tooFew)),
    v.maxLength(max, issueText(tooMany)),
    v.array(item),
  );
}

const prizesSchema = oneOrMore(
  singleLine(msg('A pattern'), 500),
  MAX_PRIZES,
  msg('Give at least one pattern.'),
  msg('Give at most {max, number} patterns.', { max: MAX_PRIZES }),
);
const cardsSchema = v.optional(
  oneOrMore(
    singleLine(msg('A card'), 300),
    MAX_QUICK_PLAYERS,
    msg('Give at least one card.'),
    msg('Give at most {max, number} cards.', { max: MAX_QUICK_PLAYERS }),
  ),
);
const claimsSchema = oneOf(msg('The claims setting'), CLAIM_RULES);
export const showSchema = v.optional(oneOf(msg('What the cards show'), CARD_FACES));
const idSchema = singleLine(msg('The card ID'), 100);
const sharedFields = {
  players: v.optional(wholeNumber(msg('The number of players'), 1, MAX_CARDS)),
  words: v.optional(entriesSchema),
  lang: v.optional(langSchema),
};

const seriesOptionFields = {
  balls: v.optional(oneOf(msg('The number of balls'), BALL_COUNTS)),
  size: v.optional(oneOf(msg('The size of a word card'), WORD_CARD_SIZES)),
  free: v.optional(booleanField('free')),
  series: v.optional(idSchema),
  words: sharedFields.words,
};

const optionsSchema = strictFields({
  ...seriesOptionFields,
  ...sharedFields,
  pattern: v.optional(prizesSchema),
  card: cardsSchema,
  claims: v.optional(claimsSchema),
  callBy: v.optional(oneOf(msg('The way of calling'), ['word', 'clue', 'picture'])),
  show: showSchema,
  skipUnused: v.optional(booleanField('skipUnused')),
});

const puzzleSchema = strictFields({
  rules: v.picklist([1, 2, 3]),
  series: idSchema,
  draw: singleLine(msg('The draw'), 100),
  prizes: prizesSchema,
  claims: claimsSchema,
  cards: cardsSchema,
  byClue: v.optional(v.boolean()),
  byPicture: v.optional(v.boolean()),
  show: showSchema,
  skipUnused: v.optional(v.boolean()),
  ...sharedFields,
});

export function parseOptions(input: unknown): Result<BingoOptions> {
  return validate(optionsSchema, input, 'bad-option');
}

export function parsePuzzle(input: unknown): Result<BingoPuzzle> {
  const puzzle = validate(puzzleSchema, input, 'damaged');
  return puzzle.ok ? checkPuzzle(puzzle.value) : puzzle;
}

/** The key of the series that a seed's first game is played on. */
function seriesKeyFor(seed: string): number {
  return chanceFor(seed, 0).random.below(SERIES_KEYS);
}

export function deal(options: BingoOptions, { random }: Chance): Result<BingoPuzzle> {
  const { words, lang, claims = 'auto' } = options;
  const quickDefault = claims === 'auto' && !words && options.series === undefined;
  const balls = options.balls ?? (quickDefault ? QUICK_GAME_BALLS : undefined);
  const series = openSeries({ ...options, balls }, random.below(SERIES_KEYS));
  if (!series.ok) return series;
  const { format, entries } = series.value;
  const cards = options.card === undefined ? undefined : [options.card].flat();
  const players = options.players ?? cards?.length ?? (claims === 'auto' ? DEFAULT_PLAYERS : undefined);
  const byPicture = options.callBy === 'picture';
  const byClue = byPicture || options.callBy === 'clue';
  const hasPictures = entries.some(({ picture }) => picture);
  if (byPicture && !hasPictures) {
    return refuse('bad-option', msg('Calling by picture needs a list of words with pictures.'));
  }
  if (options.callBy === 'clue' && !entries.some(({ clue }) => clue)) {
    return refuse('bad-option', msg('Calling by clue needs a list of words with clues.'));
  }
  const puzzle = checkPuzzle({
    rules: 2,
    series: series.value.card(1).id ?? '',
    draw: Array.from({ length: 26 }, () => random.below(32).toString(32)).join(''),
    prizes: [options.pattern ?? defaultPrizes(format)].flat(),
    claims,
    ...(players !== undefined && { players }),
    ...(cards && { cards }),
    ...(words && {
      words: entries.map((entry) => entryOf(byClue ? entry : { ...entry, clue: undefined })),
    }),
    ...(lang !== undefined && { lang }),
    ...(byClue && { byClue }),
    ...(byPicture && { byPicture }),
    ...(hasPictures && { show: options.show ?? 'both' }),
    ...(options.skipUnused && { skipUnused: true }),
  });
  return puzzle.ok ? ok({ ...puzzle.value, rules: rulesVersionFor(puzzle.value, series.value) }) : puzzle;
}

/** The lowest version that can play the puzzle, so that its code opens in as many releases as possible. */
function rulesVersionFor({ prizes, show, skipUnused }: BingoPuzzle, { game }: Series): BingoPuzzle['rules'] {
  if (show || skipUnused || game > 1 || /[=@]/.test(prizes.join())) return 3;
  const repeats = prizes.some((text, index) =>
    prizes.slice(0, index).some((other) => isSamePattern(text, other)),
  );
  return repeats ? 2 : 1;
}

/** The series that options name, or else the one that a seed deals. `options` may come from outside. */
export function seriesFor(options: unknown, seed: string = freshSeed()): Result<Series> {
  const parsed = validate(v.object(seriesOptionFields), options, 'bad-option');
  if (!parsed.ok) return parsed;
  const place = validate(metaSchema, { seed }, 'bad-option');
  return place.ok ? openSeries(parsed.value, seriesKeyFor(place.value.seed ?? seed)) : place;
}

function checkPuzzle(puzzle: BingoPuzzle): Result<BingoPuzzle> {
  const { players, cards, claims, words } = puzzle;
  const bad = (reason: Message) => refuse('bad-option', reason);
  if (claims === 'auto' && (players ?? Infinity) > MAX_QUICK_PLAYERS) {
    return bad(
      msg('The quick game takes at most {max, number} players. For more, play with claims.', {
        max: MAX_QUICK_PLAYERS,
      }),
    );
  }
  if (cards && words) return bad(msg('Only number cards can be typed in.'));
  if (cards && cards.length !== players)
    return bad(
      msg('You gave {cards} cards for {players} players.', { cards: cards.length, players: players ?? 0 }),
    );
  const callable = checkCallable(words?.length ?? 0);
  if (!callable.ok) return callable;
  const parts = openPuzzle(puzzle);
  if (!parts.ok) return parts;
  const count = checkCardCount(parts.value.series, players ?? 1);
  if (!count.ok) return count;
  const prizes = parts.value.patterns.map(({ text }) => text);
  return ok({ ...puzzle, prizes });
}

export function openPuzzle(puzzle: BingoPuzzle): Result<PuzzleParts> {
  const series = openSeries({ series: puzzle.series, words: puzzle.words }, 0);
  if (!series.ok) return series;
  const { format } = series.value;
  const patterns: Pattern[] = [];
  for (const text of puzzle.prizes) {
    const pattern = readPattern(format, text);
    if (!pattern.ok) return pattern;
    patterns.push(pattern.value);
  }
  const typedCards = (puzzle.cards ?? []).map((text, index) => ({
    id: null,
    number: index + 1,
    cells: cellsOf(format, typedLayout(format, text), []),
  }));
  return ok({ series: series.value, patterns, typedCards });
}

/** The options that deal another game with the same way of calling, card faces and skipping. */
export function styleOptionsOf({ byClue, byPicture, show, skipUnused }: BingoPuzzle): BingoOptions {
  return { callBy: byPicture ? 'picture' : byClue ? 'clue' : 'word', show, skipUnused };
}
