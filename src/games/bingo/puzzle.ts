import * as v from 'valibot';
import { type Chance, chanceFor } from '../../core/chance.ts';
import { freshSeed } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { metaSchema } from '../../core/session.ts';
import { booleanField, oneOf, singleLine, strictFields, validate, wholeNumber } from '../../core/validate.ts';
import { formatNumber } from '../../i18n/format.ts';
import { parseLanguage } from '../../words/alphabet.ts';
import type { Entry } from '../../words/entry.ts';
import { entriesSchema, langSchema } from '../word-options.ts';
import { type Card, cellsOf, readTypedCard } from './card.ts';
import { MAX_CARDS, SERIES_KEYS } from './card-id.ts';
import { BALL_COUNTS, checkCallable, WORD_CARD_SIZES } from './format.ts';
import { defaultPrizes, type Pattern, readPattern } from './patterns.ts';
import { checkCardCount, openSeries, type Series, type SeriesOptions } from './series.ts';

export const DEFAULT_PLAYERS = 2;
export const MAX_QUICK_PLAYERS = 1000;
export const MAX_PRIZES = 10;
export const CLAIM_RULES = ['auto', 'open', 'last-ball'] as const;

/** `auto` checks every card at each call. Otherwise cards are claimed and the host closes each prize. */
export type ClaimRule = (typeof CLAIM_RULES)[number];

export interface BingoOptions extends SeriesOptions {
  readonly lang?: string | undefined;
  /** How many cards are in play. With claims it may be left open. */
  readonly players?: number | undefined;
  /** One pattern, or one for each prize in turn. */
  readonly pattern?: string | readonly string[] | undefined;
  /** Cards typed in, in place of dealt ones. */
  readonly card?: string | readonly string[] | undefined;
  readonly claims?: ClaimRule | undefined;
  readonly callBy?: 'word' | 'clue' | undefined;
}

export interface BingoPuzzle {
  readonly rules: 1;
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
  readonly byClue?: boolean | undefined;
}

/** What a puzzle's text comes to. */
export interface Setup {
  readonly series: Series;
  readonly patterns: readonly Pattern[];
  readonly typedCards: readonly Card[];
}

function oneOrMore(name: string, longest: number, most: number) {
  return v.pipe(
    v.unknown(),
    v.transform((input): unknown[] => (Array.isArray(input) ? input : [input])),
    v.nonEmpty(`Give at least one ${name}.`),
    v.maxLength(most, `Give at most ${formatNumber(most)} ${name}s.`),
    v.array(singleLine(`A ${name}`, longest)),
  );
}

const prizesSchema = oneOrMore('pattern', 500, MAX_PRIZES);
const cardsSchema = v.optional(oneOrMore('card', 300, MAX_QUICK_PLAYERS));
const claimsSchema = oneOf('The claims setting', CLAIM_RULES);
const idSchema = singleLine('The card ID', 100);
const sharedFields = {
  players: v.optional(wholeNumber('The number of players', 1, MAX_CARDS)),
  words: v.optional(entriesSchema),
  lang: v.optional(langSchema),
};

export const seriesOptionFields = {
  balls: v.optional(oneOf('The number of balls', BALL_COUNTS)),
  size: v.optional(oneOf('The size of a word card', WORD_CARD_SIZES)),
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
  callBy: v.optional(oneOf('The way of calling', ['word', 'clue'])),
});

const puzzleSchema = strictFields({
  rules: v.literal(1),
  series: idSchema,
  draw: singleLine('The draw', 100),
  prizes: prizesSchema,
  claims: claimsSchema,
  cards: cardsSchema,
  byClue: v.optional(v.boolean()),
  ...sharedFields,
});

export function parseOptions(input: unknown): Result<BingoOptions> {
  return validate(optionsSchema, input, 'bad-option');
}

export function parsePuzzle(input: unknown): Result<BingoPuzzle> {
  const puzzle = validate(puzzleSchema, input, 'damaged');
  return puzzle.ok ? checked(puzzle.value) : puzzle;
}

/** The key of the series that a seed's first game is played on. */
export function seriesKeyFor(seed: string): number {
  return chanceFor(seed, 0).random.below(SERIES_KEYS);
}

export function deal(options: BingoOptions, { random }: Chance): Result<BingoPuzzle> {
  const { words, lang, claims = 'auto' } = options;
  const quickDefault = claims === 'auto' && !words && options.series === undefined;
  const balls = options.balls ?? (quickDefault ? 25 : undefined);
  const series = openSeries({ ...options, balls }, random.below(SERIES_KEYS));
  if (!series.ok) return series;
  const { format, entries } = series.value;
  const cards = options.card === undefined ? undefined : [options.card].flat();
  const players = options.players ?? cards?.length ?? (claims === 'auto' ? DEFAULT_PLAYERS : undefined);
  const byClue = options.callBy === 'clue';
  if (byClue && !entries.some(({ clue }) => clue)) {
    return refuse('bad-option', 'Calling by clue needs a list of words with clues.');
  }
  return checked({
    rules: 1,
    series: series.value.card(1).id ?? '',
    draw: Array.from({ length: 26 }, () => random.below(32).toString(32)).join(''),
    prizes: [options.pattern ?? defaultPrizes(format)].flat(),
    claims,
    ...(players !== undefined && { players }),
    ...(cards && { cards }),
    ...(words && { words: entries.map(({ word, clue }) => (byClue && clue ? { word, clue } : { word })) }),
    ...(lang !== undefined && { lang }),
    ...(byClue && { byClue }),
  });
}

/** The series that options name, or else the one that a seed deals. `options` may come from outside. */
export function seriesFor(options: unknown, seed: string = freshSeed()): Result<Series> {
  const parsed = validate(v.object(seriesOptionFields), options, 'bad-option');
  if (!parsed.ok) return parsed;
  const place = validate(metaSchema, { seed }, 'bad-option');
  return place.ok ? openSeries(parsed.value, seriesKeyFor(place.value.seed ?? seed)) : place;
}

function checked(puzzle: BingoPuzzle): Result<BingoPuzzle> {
  const { players, cards, claims, words } = puzzle;
  const bad = (message: string) => refuse('bad-option', message);
  if (claims === 'auto' && (players ?? Infinity) > MAX_QUICK_PLAYERS) {
    return bad(
      `The quick game takes at most ${formatNumber(MAX_QUICK_PLAYERS)} players. For more, play with claims.`,
    );
  }
  if (cards && words) return bad('Only number cards can be typed in.');
  if (cards && cards.length !== players) return bad(`You gave ${cards.length} cards for ${players} players.`);
  const callable = checkCallable(words?.length ?? 0);
  if (!callable.ok) return callable;
  const lang = parseLanguage(puzzle.lang ?? 'en');
  if (!lang.ok) return lang;
  const setup = setUp(puzzle);
  if (!setup.ok) return setup;
  const count = checkCardCount(setup.value.series, players ?? 1);
  if (!count.ok) return count;
  const prizes = setup.value.patterns.map(({ text }) => text);
  return ok({ ...puzzle, prizes, ...(puzzle.lang !== undefined && { lang: lang.value }) });
}

export function setUp(puzzle: BingoPuzzle): Result<Setup> {
  const series = openSeries({ series: puzzle.series, words: puzzle.words }, 0);
  if (!series.ok) return series;
  const { format } = series.value;
  const patterns: Pattern[] = [];
  for (const text of puzzle.prizes) {
    const pattern = readPattern(format, text);
    if (!pattern.ok) return pattern;
    patterns.push(pattern.value);
  }
  const typedCards: Card[] = [];
  for (const text of puzzle.cards ?? []) {
    const layout = readTypedCard(format, text);
    if (!layout.ok) return layout;
    typedCards.push({ id: null, number: typedCards.length + 1, cells: cellsOf(format, layout.value, []) });
  }
  return ok({ series: series.value, patterns, typedCards });
}
