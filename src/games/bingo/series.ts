import { seededRandom } from '../../core/random.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { formatNumber } from '../../i18n/format.ts';
import type { Entry } from '../../words/entry.ts';
import { distinctEntries } from '../word-options.ts';
import { type Card, cellsOf } from './card.ts';
import { formatCardId, hashList, MAX_CARDS, parseCardId } from './card-id.ts';
import {
  type BallCount,
  type Format,
  formatName,
  NUMBER_FORMATS,
  type WordCardSize,
  wordFormat,
  wordLayouts,
} from './format.ts';
import { drawLayouts, type Layout } from './layouts.ts';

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
  const bad = (message: string) => refuse('bad-option', message);
  if (options.words && options.balls) return bad('Choose a number of balls or a list of words, not both.');
  if (!options.words && (options.size !== undefined || options.free !== undefined)) {
    return bad('The size and the free centre can be chosen only for word cards.');
  }
  if (options.series === undefined) {
    const format = options.words
      ? wordFormat(entries.length, options.size, options.free)
      : ok(NUMBER_FORMATS[options.balls ?? 75]);
    return format.ok ? ok(seriesOf(format.value, newKey, entries)) : format;
  }

  const id = parseCardId(options.series);
  if (!id.ok) return id;
  const { kind, key, listHash } = id.value;
  if ('balls' in kind) {
    const matches = !options.words && (options.balls ?? kind.balls) === kind.balls;
    return matches
      ? ok(seriesOf(NUMBER_FORMATS[kind.balls], key, []))
      : bad(`That ID is of a ${kind.balls}-ball card.`);
  }
  if (!options.words)
    return refuse('needs-words', 'That is a word card. Give the list that it was made from.');
  if (hashList(entries.map(({ word }) => word)) !== listHash) {
    return refuse(
      'different-list',
      'That card was made from a different list. Give the very words that it was printed from.',
    );
  }
  if ((options.size ?? kind.size) !== kind.size || (options.free ?? kind.free) !== kind.free) {
    return bad(
      `That ID is of a ${kind.size}×${kind.size} card ${kind.free ? 'with' : 'without'} a free centre.`,
    );
  }
  const format = wordFormat(entries.length, kind.size, kind.free);
  return format.ok ? ok(seriesOf(format.value, key, entries)) : format;
}

/** Refuses more cards than the series has, and says what it would take. */
export function checkCardCount({ format, limit }: Series, count: number): Result<number> {
  if (!Number.isInteger(count) || count < 1) {
    return refuse('bad-option', 'The number of cards must be a whole number, and at least 1.');
  }
  if (count <= limit) return ok(count);
  if (count > MAX_CARDS)
    return refuse('too-many-cards', `A series has at most ${formatNumber(MAX_CARDS)} cards.`);
  let needed = format.balls;
  while (cardLimit({ ...format, balls: needed }) < count) needed++;
  return refuse(
    'too-many-cards',
    `${format.balls} words make only ${formatNumber(limit)} different ${formatName(format)} cards. ${formatNumber(count)} cards need ${needed} words.`,
  );
}

/** `count` cards in order, from card number `first`. */
export function* cardsOf(series: Series, count: number, first = 1): Generator<Card> {
  for (let number = first; number < first + count; number++) yield series.card(number);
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

/** Cards with the same numbers always tie on a full house, so they count as repeats where that can be afforded. */
function fingerprint({ kind }: Format, layout: Layout): string {
  if (kind === 'words') return layout.join();
  return Reflect.apply(String.fromCharCode, null, kind === 25 ? layout : new Uint8Array(layout).sort());
}

function seriesOf(format: Format, key: number, entries: readonly Entry[]): Series {
  const words = entries.map(({ word }) => word);
  const listHash = format.kind === 'words' ? hashList(words) : '';
  const limit = cardLimit(format);
  const random = seededRandom(String(key), `series ${format.kind}`);
  const places = format.rows * format.columns;
  // All cards in one block, which takes a fraction of the memory of an array each.
  let layouts = new Uint32Array(0);
  let dealt = 0;
  const seen = new Set<string>();

  // Cards are drawn in order and repeats skipped, so card n does not depend on how many are asked for.
  function drawMore(): void {
    const drawn = drawLayouts(format, random);
    const prints = drawn.map((layout) => fingerprint(format, layout));
    if (prints.some((print) => seen.has(print))) return;
    for (const print of prints) seen.add(print);
    if (layouts.length < (dealt + drawn.length) * places) {
      const earlier = layouts;
      layouts = new Uint32Array(2 * (dealt + drawn.length) * places);
      layouts.set(earlier);
    }
    for (const layout of drawn) layouts.set(layout, places * dealt++);
  }

  return {
    format,
    key,
    entries,
    limit,
    card(number) {
      if (!Number.isInteger(number) || number < 1 || number > limit)
        throw new RangeError(`No card ${number}`);
      while (dealt < number) drawMore();
      const cells = cellsOf(format, layouts.subarray((number - 1) * places, number * places), words);
      return { id: formatCardId(format, key, number, listHash), number, cells };
    },
  };
}
