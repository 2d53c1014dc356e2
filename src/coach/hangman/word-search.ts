import type { Spelling } from '../vocabulary.ts';

// The branch and bound of ../search.ts, on typed arrays. A list of words has so many small positions that
// allocating them would take most of a hint's time.

const EVERY_KEY = 0xffff;
/**
 * Each pass tries this many of the commonest letters now, and this many at every later turn.
 * The passes go on until the steps run out.
 */
const PASSES: readonly (readonly [now: number, later: number])[] = [
  [5, 1],
  [5, 2],
  [5, 3],
  [5, 5],
  [EVERY_KEY, EVERY_KEY],
];
const STEPS_PER_POSITION = 8;
const MISS = 0;
const NONE = -1;

/** A cached position's fields, in a row of the table. `LOST` can be reached, and in `PASS` nothing beats `FLOOR`. */
const [WORD, TRIED, LOST, FLOOR, PASS, FIELDS] = [0, 1, 2, 3, 4, 5];

/** Finds the letter that loses fewest words. Words are numbers, and a position is a range of `#stack`. */
class WordSearch {
  /** Counts steps and not time, so that a position gets the same hint on every machine. */
  steps: number;
  /** Whether a letter was left untried for lack of width. */
  narrowed = false;
  bestKey = NONE;
  #widths: readonly [number, number] = [1, 1];
  #pass = 0;
  readonly #count: number;
  readonly #keyCount: number;
  /** For each key and word, a number for the places that the key holds. */
  readonly #reveals: Int32Array;
  /** Each word's keys, once each, from `#keyStarts[word]`. */
  readonly #keys: Uint16Array;
  readonly #keyStarts: Int32Array;
  /** For each depth, how many words have each key. */
  readonly #hits: Int32Array;
  /** For each depth, the words in order of their reveals. */
  readonly #stack: Int32Array;
  readonly #sizes: Int32Array;
  readonly #seen: Int32Array;
  readonly #table: Int32Array;
  readonly #slotMask: number;

  constructor(words: readonly Spelling[], keyCount: number, steps: number) {
    const count = words.length;
    this.steps = steps;
    this.#count = count;
    this.#keyCount = keyCount;
    const reveals = new Int32Array(keyCount * count);
    const length = words[0]?.length ?? 0;
    const keys = new Uint16Array(count * length);
    const starts = new Int32Array(count + 1);
    // A trie over places gives equal sets of places one number.
    const longer: number[] = new Array(length).fill(0);
    let used = 0;
    for (let word = 0; word < count; word++) {
      const spelling = words[word] as Spelling;
      for (let place = 0; place < length; place++) {
        const key = spelling[place] as number;
        if (key < 0) continue;
        const reveal = reveals[key * count + word] as number;
        if (reveal === MISS) keys[used++] = key;
        if (longer[reveal * length + place] === 0) {
          longer[reveal * length + place] = longer.length / length;
          for (let next = 0; next < length; next++) longer.push(0);
        }
        reveals[key * count + word] = longer[reveal * length + place] as number;
      }
      starts[word + 1] = used;
    }
    this.#reveals = reveals;
    this.#keys = keys;
    this.#keyStarts = starts;
    this.#sizes = new Int32Array(longer.length / length);
    this.#seen = new Int32Array(this.#sizes.length);
    this.#hits = new Int32Array((keyCount + 1) * keyCount);
    this.#stack = new Int32Array((keyCount + 1) * count);
    for (let word = 0; word < count; word++) this.#stack[word] = word;
    const slots = 2 ** Math.ceil(Math.log2(steps / (4 * STEPS_PER_POSITION) + 2));
    this.#slotMask = slots - 1;
    this.#table = new Int32Array(slots * FIELDS);
  }

  /** The fewest words lost, if that is below `toBeat`. `bestKey` then starts that line. */
  run(widths: readonly [number, number], lives: number, toBeat: number): number {
    if (widths[1] !== this.#widths[1] || this.#pass === 0) this.#pass++;
    this.#widths = widths;
    return this.#tryLetters(0, this.#count, lives, 0, 0, 0, toBeat);
  }

  /** Gives `toBeat` or more where it finds nothing better. */
  #lost(from: number, to: number, lives: number, tried: number, depth: number, toBeat: number): number {
    // Any one word, with the keys tried, tells what shows, and so which other words fit.
    const table = this.#table;
    const word = (this.#stack[from] as number) + 1;
    const slot =
      ((Math.imul(tried ^ Math.imul(word, 0x85ebca6b), 0x9e3779b1) >>> 8) & this.#slotMask) * FIELDS;
    const isKnown = table[slot + WORD] === word && table[slot + TRIED] === tried;
    const reached = isKnown ? (table[slot + LOST] as number) : to - from;
    const floor = isKnown && table[slot + PASS] === this.#pass ? (table[slot + FLOOR] as number) : 0;
    if (floor >= reached || floor >= toBeat || this.steps < 0) return reached;

    const limit = Math.min(reached, toBeat);
    const found = this.#tryLetters(from, to, lives, tried, depth, floor, limit);
    const lost = found < limit ? found : reached;
    // A newer position takes the slot of an older one.
    table[slot + WORD] = word;
    table[slot + TRIED] = tried;
    table[slot + LOST] = lost;
    table[slot + FLOOR] = Math.min(found, limit);
    table[slot + PASS] = this.#pass;
    return lost;
  }

  #tryLetters(
    from: number,
    to: number,
    lives: number,
    tried: number,
    depth: number,
    floor: number,
    toBeat: number,
  ): number {
    const size = to - from;
    const hits = this.#hits;
    const first = depth * this.#keyCount;
    const last = first + this.#keyCount;
    this.#countHits(from, to, first, last);

    let best = toBeat;
    for (let width = this.#widths[depth === 0 ? 0 : 1]; best > floor && this.steps >= 0; ) {
      let commonest = first;
      for (let at = first + 1; at < last; at++)
        if ((hits[at] as number) > (hits[commonest] as number)) commonest = at;
      const key = commonest - first;
      const misses = size - (hits[commonest] as number);
      hits[commonest] = 0;
      if (misses === size || (lives === 1 && misses >= best)) break;
      if (misses === 0 && !this.#splits(from, to, key)) continue;
      if (width-- === 0) {
        this.narrowed = true;
        break;
      }
      const lost = this.#lostAfter(from, to, lives, tried ^ maskOf(key), depth + 1, key, best);
      if (lost < best && depth === 0) this.bestKey = key;
      best = Math.min(best, lost);
      // A letter that is in every word costs nothing, so it is never wrong to play it first.
      if (misses === 0) break;
    }
    return best;
  }

  #countHits(from: number, to: number, first: number, last: number): void {
    const hits = this.#hits;
    const keys = this.#keys;
    const starts = this.#keyStarts;
    const stack = this.#stack;
    this.steps -= to - from + STEPS_PER_POSITION;
    for (let at = first; at < last; at++) hits[at] = 0;
    for (let at = from; at < to; at++) {
      const word = stack[at] as number;
      const end = starts[word + 1] as number;
      for (let own = starts[word] as number; own < end; own++)
        (hits[first + (keys[own] as number)] as number)++;
    }
  }

  #splits(from: number, to: number, key: number): boolean {
    const row = key * this.#count;
    const reveal = this.#reveals[row + (this.#stack[from] as number)];
    for (let at = from + 1; at < to; at++)
      if (this.#reveals[row + (this.#stack[at] as number)] !== reveal) return true;
    return false;
  }

  /** Sums over the replies to `key`, and gives up once the sum reaches `toBeat`. */
  #lostAfter(
    from: number,
    to: number,
    lives: number,
    tried: number,
    depth: number,
    key: number,
    toBeat: number,
  ): number {
    const stack = this.#stack;
    const reveals = this.#reveals;
    const row = key * this.#count;
    const end = this.#sortByReveal(from, to, row, depth * this.#count);
    let lost = 0;
    for (let start = depth * this.#count, stop = start; start < end && lost < toBeat; start = stop) {
      const reveal = reveals[row + (stack[start] as number)];
      while (stop < end && reveals[row + (stack[stop] as number)] === reveal) stop++;
      const left = reveal === MISS ? lives - 1 : lives;
      if (left === 0) lost += stop - start;
      // Each miss rules out a word at least, so as many lives as words are always enough.
      else if (stop - start > left) lost += this.#lost(start, stop, left, tried, depth, toBeat - lost);
    }
    return lost;
  }

  /** A stable counting sort to `target`, with the misses first. Gives the end of the sorted range. */
  #sortByReveal(from: number, to: number, row: number, target: number): number {
    // The long loops have methods of their own, which the engine optimises much sooner.
    const kinds = this.#countReveals(from, to, row);
    const sizes = this.#sizes;
    const seen = this.#seen;
    let end = target;
    for (let kind = 0; kind < kinds; kind++) {
      const size = sizes[seen[kind] as number] as number;
      sizes[seen[kind] as number] = end;
      end += size;
    }
    this.#scatter(from, to, row);
    for (let kind = 0; kind < kinds; kind++) sizes[seen[kind] as number] = 0;
    this.steps -= to - from + STEPS_PER_POSITION;
    return end;
  }

  #countReveals(from: number, to: number, row: number): number {
    const stack = this.#stack;
    const reveals = this.#reveals;
    const sizes = this.#sizes;
    let kinds = 1;
    for (let at = from; at < to; at++) {
      const reveal = reveals[row + (stack[at] as number)] as number;
      if ((sizes[reveal] as number)++ === 0 && reveal !== MISS) this.#seen[kinds++] = reveal;
    }
    return kinds;
  }

  #scatter(from: number, to: number, row: number): void {
    const stack = this.#stack;
    const reveals = this.#reveals;
    const places = this.#sizes;
    for (let at = from; at < to; at++) {
      const word = stack[at] as number;
      stack[(places[reveals[row + word] as number] as number)++] = word;
    }
  }
}

/** Exact for the first 32 keys, and a hash for the rest. */
function maskOf(key: number): number {
  return key < 32 ? 1 << key : Math.imul(key ** 3, 0x9e3779b1);
}

/** The letter that loses fewest of two or more words, and whether that is proved. Undefined if the steps are too few. */
export function safestLetter(words: readonly Spelling[], keys: number, lives: number, steps: number) {
  const search = new WordSearch(words, keys, steps);
  let lost = words.length;
  for (const widths of PASSES) {
    search.narrowed = false;
    lost = search.run(widths, lives, lost);
    if (lost === 0 || search.steps < 0) break;
  }
  if (search.bestKey === NONE) return undefined;
  return { key: search.bestKey, lost, optimal: lost === 0 || (search.steps >= 0 && !search.narrowed) };
}
