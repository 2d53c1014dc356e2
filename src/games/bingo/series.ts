import { ok, type Result, refuse } from '../../core/result.ts';
import { type Message, msg } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import { distinctEntries } from '../../words/entry.ts';
import { type Card, cellsOf } from './card.ts';
import { formatCardId, hashList, MAX_CARDS, maxCardsIn, parseCardId } from './card-id.ts';
import { dealerFor } from './dealer.ts';
import {
  type BallCount,
  type Format,
  NUMBER_FORMATS,
  type WordCardSize,
  wordFormat,
  wordLayouts,
} from './format.ts';

/** Which cards: a count of balls, or words; or the ID of any card of the series (with its words). */
export interface SeriesOptions {
  readonly balls?: BallCount | undefined;
  readonly words?: readonly (string | Entry)[] | undefined;
  readonly size?: WordCardSize | undefined;
  readonly free?: boolean | undefined;
  readonly series?: string | undefined;
}

/** Cards that all differ, computed from a short public key. Card n never changes. */
export interface Series {
  readonly format: Format;
  readonly key: number;
  /** Its game in the books that share its key, from 1. */
  readonly game: number;
  /** For word cards: the list in a fixed order, so that the order of a file does not matter. */
  readonly entries: readonly Entry[];
  /** How many cards there are. */
  readonly limit: number;
  /** `number` runs from 1 to `limit`. */
  card(number: number): Card;
}

/** `newKey` is used unless `options.series` names a series. */
export function openSeries(options: SeriesOptions, newKey: number): Result<Series> {
  const entries = sortedEntries(options.words ?? []);
  const bad = (reason: Message) => refuse('bad-option', reason);
  if (options.words && options.balls)
    return bad(msg('Choose a number of balls or a list of words, not both.'));
  if (!options.words && (options.size !== undefined || options.free !== undefined)) {
    return bad(msg('The size and the free centre can be chosen only for word cards.'));
  }
  if (options.series === undefined) {
    const format = options.words
      ? wordFormat(entries.length, options.size, options.free)
      : ok(NUMBER_FORMATS[options.balls ?? 75]);
    return format.ok ? ok(seriesOf(format.value, newKey, 1, entries)) : format;
  }

  const id = parseCardId(options.series);
  if (!id.ok) return id;
  const { kind, key, game, listHash } = id.value;
  if ('balls' in kind) {
    const matches = !options.words && (options.balls ?? kind.balls) === kind.balls;
    return matches
      ? ok(seriesOf(NUMBER_FORMATS[kind.balls], key, game, []))
      : bad(msg('That ID is of a {balls}-ball card.', { balls: kind.balls }));
  }
  if (!options.words)
    return refuse('needs-words', msg('That is a word card. Give the list that it was made from.'));
  if (hashList(entries.map(({ word }) => word)) !== listHash) {
    return refuse(
      'different-list',
      msg('That card was made from a different list. Give the very words that it was printed from.'),
    );
  }
  if ((options.size ?? kind.size) !== kind.size || (options.free ?? kind.free) !== kind.free) {
    return bad(
      kind.free
        ? msg('That ID is of a {size}×{size} card with a free centre.', { size: kind.size })
        : msg('That ID is of a {size}×{size} card without a free centre.', { size: kind.size }),
    );
  }
  const format = wordFormat(entries.length, kind.size, kind.free);
  return format.ok ? ok(seriesOf(format.value, key, game, entries)) : format;
}

/** Whether the word card with this ID was made from these words. */
export function matchesCard(id: string, words: readonly (string | Entry)[]): boolean {
  const parsed = parseCardId(id);
  return parsed.ok && parsed.value.listHash === hashList(sortedEntries(words).map(({ word }) => word));
}

/** Refuses more cards than the series has, and says what it would take. */
export function checkCardCount({ format, game, limit }: Series, count: number): Result<number> {
  if (!Number.isInteger(count) || count < 1) {
    return refuse('bad-option', msg('The number of cards must be a whole number, and at least 1.'));
  }
  if (count <= limit) return ok(count);
  if (count > maxCardsIn(game))
    return refuse(
      'too-many-cards',
      msg('A series has at most {max, number} cards.', { max: maxCardsIn(game) }),
    );
  let needed = format.balls;
  while (cardLimit({ ...format, balls: needed }) < count) needed++;
  return refuse(
    'too-many-cards',
    msg(
      '{words} words make only {limit, number} different {size}×{size} word cards. {count, number} cards need {needed} words.',
      { words: format.balls, limit, size: format.rows, count, needed },
    ),
  );
}

function sortedEntries(words: readonly (string | Entry)[]): Entry[] {
  // By code unit, because a locale's order differs between devices.
  return distinctEntries(words)
    .map((entry) => ({ entry, order: entry.word.toLowerCase() }))
    .sort((a, b) => (a.order < b.order ? -1 : 1))
    .map(({ entry }) => entry);
}

function cardLimit(format: Format): number {
  return format.kind === 'words' ? Math.min(wordLayouts(format), MAX_CARDS) : MAX_CARDS;
}

/** `entries` are those of another series. */
export function seriesOf(format: Format, key: number, game: number, entries: readonly Entry[]): Series {
  const words = entries.map(({ word }) => word);
  const listHash = format.kind === 'words' ? hashList(words) : '';
  const limit = Math.min(cardLimit(format), maxCardsIn(game));
  const dealer = dealerFor(format, key, game);
  return {
    format,
    key,
    game,
    entries,
    limit,
    card(number) {
      if (!Number.isInteger(number) || number < 1 || number > limit)
        throw new RangeError(`No card ${number}`);
      const cells = cellsOf(format, dealer.layout(number), words);
      return { id: formatCardId(format, { key, game, number, listHash }), number, cells };
    },
  };
}
