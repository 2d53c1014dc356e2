import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { booleanField, oneOf, singleLine, validate, wholeNumber } from '../core/validate.ts';
import { seriesOfGame } from '../games/bingo/books.ts';
import type { Card, CardFace } from '../games/bingo/card.ts';
import { MAX_BOOKS, MAX_CARDS, MAX_GAMES } from '../games/bingo/card-id.ts';
import { type Colour, colourOfGame } from '../games/bingo/colours.ts';
import { checkCallable, type Format, TICKETS_IN_STRIP } from '../games/bingo/format.ts';
import { showSchema } from '../games/bingo/puzzle.ts';
import { checkCardCount, type Series } from '../games/bingo/series.ts';
import { msg, t } from '../i18n/messages.ts';
import { gameTitle } from '../play/bingo/programme/labels.ts';
import type { Entry } from '../words/entry.ts';
import type { PrintImage } from './drawing.ts';
import type { Logo } from './images.ts';
import { PAPERS, type Paper } from './paper.ts';

export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];

export const DEFAULT_COUNT = 24;
const MAX_TITLE_LENGTH = 80;
const MAX_FREE_TEXT_LENGTH = 40;

/** The cards of one game. */
export interface PrintedGame {
  readonly series: Series;
  /** Set if the cards are in books. */
  readonly inBook?: { readonly number: number; readonly colour: Colour };
  /** In place of the job's own. */
  readonly show?: CardFace | undefined;
}

/** Which cards, and how they are printed. Loose cards are a job of one game. */
export interface PrintJob {
  readonly games: readonly [PrintedGame, ...PrintedGame[]];
  /** The number of the first card or book. */
  readonly from: number;
  /** How many cards of each game. */
  readonly count: number;
  readonly perPage: PerPage;
  /** Whether each book starts on a new page. */
  readonly newPage: boolean;
  readonly paper: Paper;
  readonly title: string;
  readonly freeText: string;
  /** Headings for the word cards that have this many columns. */
  readonly columnLetters: readonly string[];
  readonly show: CardFace;
  readonly callerSheet: boolean;
  readonly logo?: Logo | undefined;
  /** By id, from `loadPictures(picturedEntries(job))`. */
  readonly pictures?: ReadonlyMap<string, PrintImage> | undefined;
}

const schema = v.object({
  from: v.optional(wholeNumber(msg('The number of the first card'), 1, MAX_CARDS), 1),
  count: v.optional(wholeNumber(msg('The number of cards'), 1, MAX_CARDS), DEFAULT_COUNT),
  perPage: v.optional(oneOf(msg('The number of cards on a page'), PER_PAGE)),
  newPage: v.optional(booleanField('newPage'), false),
  paper: v.optional(oneOf(msg('The paper'), PAPERS), 'a4'),
  title: v.optional(singleLine(msg('The title'), MAX_TITLE_LENGTH), ''),
  freeText: v.optional(singleLine(msg('The text of the free square'), MAX_FREE_TEXT_LENGTH), ''),
  columnLetters: v.optional(singleLine(msg('The row of column letters'), MAX_FREE_TEXT_LENGTH), ''),
  show: showSchema,
  callerSheet: v.optional(booleanField('callerSheet'), false),
});
const booksSchema = v.object({
  ...schema.entries,
  from: v.optional(wholeNumber(msg('The number of the first book'), 1, MAX_CARDS), 1),
  count: v.optional(wholeNumber(msg('The number of books'), 1, MAX_CARDS), DEFAULT_COUNT),
});
const gamesSchema = v.optional(wholeNumber(msg('The number of games'), 1, MAX_GAMES));

export function defaultPerPage(formats: readonly Format[]): PerPage {
  return formats.every(({ kind }) => kind === 90) ? TICKETS_IN_STRIP : 4;
}

/** Loose cards of a series, or with `games`, the books that it belongs to. `games` may come from outside. */
export function gamesOf(series: Series, games?: unknown): Result<PrintedGame[]> {
  const count = validate(gamesSchema, games, 'bad-option');
  if (!count.ok) return count;
  const ofGame = (number: number) => ({
    series: seriesOfGame(series, number),
    inBook: { number, colour: colourOfGame(number) },
  });
  if (count.value !== undefined)
    return ok(Array.from({ length: count.value }, (_, index) => ofGame(index + 1)));
  return ok([series.game > 1 ? ofGame(series.game) : { series }]);
}

/** `options` may come from outside. */
export function planJob([first, ...others]: readonly PrintedGame[], options: unknown): Result<PrintJob> {
  if (!first) return refuse('bad-option', msg('A book needs at least one game.'));
  const parsed = validate(first.inBook ? booksSchema : schema, options, 'bad-option');
  if (!parsed.ok) return parsed;
  const games = [first, ...others] as const;
  const formats = games.map(({ series }) => series.format);
  const {
    perPage = defaultPerPage(formats),
    title,
    show = 'both',
    columnLetters: letters,
    ...job
  } = parsed.value;
  const last = job.from + job.count - 1;
  if (others.length > 0 && (last > MAX_BOOKS || job.count * games.length > MAX_CARDS)) {
    return refuse(
      'too-many-cards',
      msg('There can be at most {books, number} books, and {cards, number} cards at a time.', {
        books: MAX_BOOKS,
        cards: MAX_CARDS,
      }),
    );
  }
  for (const { series } of games) {
    const enough = checkCardCount(series, last);
    if (!enough.ok) return enough;
    const callable = checkCallable(job.callerSheet ? series.format.balls : 0);
    if (!callable.ok) return callable;
  }
  const columnLetters = readColumnLetters(letters, formats);
  if (!columnLetters.ok) return columnLetters;
  return ok({ ...job, games, perPage, show, columnLetters: columnLetters.value, title: title || t('Bingo') });
}

function readColumnLetters(text: string, formats: readonly Format[]): Result<string[]> {
  const letters = text.match(/[^\p{M}\s]\p{M}*/gu) ?? [];
  const sizes = formats.flatMap(({ kind, columns }) => (kind === 'words' ? columns : []));
  if (letters.length === 0 || sizes.includes(letters.length)) return ok([...letters]);
  return refuse(
    'bad-option',
    sizes[0] === undefined
      ? msg('Column letters can be chosen only for word cards.')
      : msg('Give {count, number} column letters, one for each column.', { count: sizes[0] }),
  );
}

/** Every card, book by book. */
export function* cardsOfJob({ games, from, count }: PrintJob): Generator<[PrintedGame, Card]> {
  for (let number = from; number < from + count; number++) {
    for (const game of games) yield [game, game.series.card(number)];
  }
}

/** "Game 3 · Green", so that a game can be told on a monochrome print. Empty for loose cards. */
export function gameLabel({ inBook }: PrintedGame): string {
  return inBook ? gameTitle(inBook.number, inBook.colour) : '';
}

export function cardLabel({ inBook }: PrintedGame, number: number): string {
  return inBook ? t('Book {number}', { number }) : t('Card {number}', { number });
}

/** The entries whose pictures are printed. */
export function picturedEntries(job: PrintJob): Entry[] {
  const shown = job.games.filter(({ show = job.show }) => show !== 'words' || job.callerSheet);
  return shown.flatMap(({ series }) => series.entries.filter(({ picture }) => picture));
}

/** All the user's own text that may be printed. */
export function* textsOf({
  games,
  title,
  freeText,
  columnLetters,
  callerSheet,
}: PrintJob): Generator<string> {
  yield* [title, freeText, ...columnLetters, ...games.map(gameLabel)];
  for (const entries of new Set(games.map(({ series }) => series.entries))) {
    for (const { word, clue } of entries) {
      yield word;
      if (callerSheet && clue) yield clue;
    }
  }
}
