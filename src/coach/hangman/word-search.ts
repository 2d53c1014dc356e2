import { LANE_SIZE, MISS, type WordIndex } from './word-index.ts';

// The branch and bound of ../search.ts, on typed arrays. A list of words has so many small positions that
// allocating them would take most of a hint's time.

const EVERY_KEY = 0xffff;
/**
 * Each pass tries this many of the commonest letters now, and this many at every later turn.
 * The passes go on until the steps run out.
 */
const PASSES: readonly (readonly [now: number, later: number])[] = [
  [9, 1],
  [5, 2],
  [5, 3],
  [5, 5],
  [EVERY_KEY, EVERY_KEY],
];
const STEPS_PER_POSITION = 8;
const NONE = -1;

/** A cached position's fields, in a row of the table. `LOST` can be reached, and in `PASS` nothing beats `FLOOR`. */
const [WORD, TRIED, LOST, FLOOR, PASS, FIELDS] = [0, 1, 2, 3, 4, 5];

/** A lane of counts: one plane for each bit of a count, and then the keys that have been taken. */
const [TAKEN, PLANES] = [31, 32];

/**
 * Finds the letter that loses fewest words. A position is a linked list of words, in their order.
 *
 * A first hint runs before the engine has optimised anything, and compiling then costs more than searching. So there
 * are few passes over the words, each in a small method, and only one method recurses.
 */
class WordSearch {
  /** Counts steps and not time, so that a position gets the same hint on every machine. */
  steps: number;
  /** Whether a letter was left untried for lack of width. */
  narrowed = false;
  bestKey = NONE;
  #widths: readonly number[] = [];
  #pass = 0;
  /** How many words have the key that `#takeCommonest` gave last. */
  #holders = 0;
  readonly #index: WordIndex;
  /** For each depth and word, the next word of its position. */
  readonly #next: Int32Array;
  /** For each depth and lane, how many words have each key. Plane `n` holds bit `n` of all 32 counts. */
  readonly #counts: Int32Array;
  /** For each depth, the parts of a position: their reveals in order, and each reveal's first word and size. */
  readonly #order: Int32Array;
  readonly #heads: Int32Array;
  readonly #sizes: Int32Array;
  readonly #tails: Int32Array;
  readonly #table: Int32Array;
  readonly #slotMask: number;

  constructor(index: WordIndex, steps: number) {
    const { count, keyCount, lanes, revealCount } = index;
    const depths = keyCount + 1;
    this.steps = steps;
    this.#index = index;
    this.#next = new Int32Array((depths + 1) * count);
    this.#next.set(new Int32Array(count).map((_, word) => word + 1));
    this.#counts = new Int32Array(depths * lanes * PLANES);
    this.#order = new Int32Array(depths * revealCount);
    this.#heads = new Int32Array(depths * revealCount);
    this.#sizes = new Int32Array(depths * revealCount);
    this.#tails = new Int32Array(revealCount);
    const slots = 2 ** Math.ceil(Math.log2(steps / (4 * STEPS_PER_POSITION) + 2));
    this.#slotMask = slots - 1;
    this.#table = new Int32Array(slots * FIELDS);
  }

  /** The fewest words lost, if that is below `toBeat`. `bestKey` then starts that line. */
  run(widths: readonly [number, number], lives: number, toBeat: number): number {
    this.#pass++;
    this.#widths = widths;
    return this.#lost(0, this.#index.count, lives, 0, 0, toBeat);
  }

  /** Gives `toBeat` or more where it finds nothing better. */
  #lost(head: number, size: number, lives: number, tried: number, depth: number, toBeat: number): number {
    // Any one word, with the keys tried, tells what shows, and so which other words fit.
    const table = this.#table;
    const word = head + 1;
    const slot =
      ((Math.imul(tried ^ Math.imul(word, 0x85ebca6b), 0x9e3779b1) >>> 8) & this.#slotMask) * FIELDS;
    // These are read even where they go unused: a branch that is first taken late makes the engine compile again.
    const isSameWord = table[slot + WORD] === word;
    const isKnown = table[slot + TRIED] === tried && isSameWord;
    const knownLost = table[slot + LOST] as number;
    const knownFloor = table[slot + FLOOR] as number;
    const floor = table[slot + PASS] === this.#pass && isKnown ? knownFloor : 0;
    const reached = isKnown ? knownLost : size;
    const limit = Math.min(reached, toBeat);
    if (floor >= limit || this.steps < 0) return reached;

    const isRoot = depth === 0;
    const parts = depth * this.#index.revealCount;
    for (let lane = 0; lane < this.#index.lanes; lane++) this.#countKeys(head, size, depth, lane);
    // A key that was played tells nothing more. With more lanes `tried` is a hash, and the split below finds that out.
    if (this.#index.lanes === 1) this.#counts[depth * PLANES + TAKEN] = tried;
    this.steps -= size + STEPS_PER_POSITION;

    let best = limit;
    let bestKey = this.bestKey;
    let narrowed = false;
    for (let width = this.#widths[Math.min(depth, 1)] as number; best > floor && this.steps >= 0; ) {
      const key = this.#takeCommonest(size, depth);
      const misses = size - this.#holders;
      if (misses === size || (misses >= best && lives === 1)) break;
      narrowed = width === 0;
      if (narrowed && misses > 0) break;
      const partCount = this.#split(head, size, depth, key);
      if (misses === 0 && partCount === 2) {
        narrowed = false;
        continue;
      }
      if (narrowed) break;
      width--;
      this.steps -= size + STEPS_PER_POSITION;
      const triedNext = tried ^ maskOf(key);
      let lost = 0;
      for (let part = 0; part < partCount && lost < best; part++) {
        const at = parts + (this.#order[parts + part] as number);
        const words = this.#sizes[at] as number;
        const left = part === 0 ? lives - 1 : lives;
        // Each miss rules out a word at least, so as many lives as words are always enough.
        if (words <= left) continue;
        lost +=
          left === 0
            ? words
            : this.#lost(this.#heads[at] as number, words, left, triedNext, depth + 1, best - lost);
      }
      if (lost < best) {
        best = lost;
        bestKey = key;
      }
      // A letter that is in every word costs nothing, so it is never wrong to play it first.
      if (misses === 0) break;
    }
    this.narrowed = narrowed || this.narrowed;
    this.bestKey = isRoot ? bestKey : this.bestKey;
    if (isRoot) return best;
    const lost = best < limit ? best : reached;
    // A newer position takes the slot of an older one.
    table[slot + WORD] = word;
    table[slot + TRIED] = tried;
    table[slot + LOST] = lost;
    table[slot + FLOOR] = best;
    table[slot + PASS] = this.#pass;
    return lost;
  }

  /** Adds up the words' key masks, all 32 counts at once. */
  #countKeys(head: number, size: number, depth: number, lane: number): void {
    const { count, lanes, keyMasks } = this.#index;
    const counts = this.#counts;
    const next = this.#next;
    const first = (depth * lanes + lane) * PLANES;
    const masks = lane * count;
    const links = depth * count;
    for (let plane = 31 - Math.clz32(size); plane > 2; plane--) counts[first + plane] = 0;
    counts[first + TAKEN] = 0;
    let ones = 0;
    let twos = 0;
    let fours = 0;
    for (let word = head, left = size; left > 0; word = next[links + word] as number, left--) {
      let carry = keyMasks[masks + word] as number;
      ones ^= carry;
      carry &= ~ones;
      twos ^= carry;
      carry &= ~twos;
      fours ^= carry;
      carry &= ~fours;
      for (let at = first + 3; carry !== 0; at++) {
        const plane = counts[at] as number;
        counts[at] = plane ^ carry;
        carry &= plane;
      }
      // Inside the loop, because it is compiled during its first run, when code after it would be unknown.
      counts[first] = ones;
      counts[first + 1] = twos;
      counts[first + 2] = fours;
    }
  }

  /** The first of the commonest keys that have not been taken yet. */
  #takeCommonest(size: number, depth: number): number {
    const { lanes } = this.#index;
    const counts = this.#counts;
    let commonest = 0;
    let most = 0;
    for (let lane = 0; lane < lanes; lane++) {
      const first = (depth * lanes + lane) * PLANES;
      let keys = ~(counts[first + TAKEN] as number);
      let holders = 0;
      for (let plane = 31 - Math.clz32(size); plane >= 0; plane--) {
        const higher = keys & (counts[first + plane] as number);
        if (higher === 0) continue;
        keys = higher;
        holders |= 1 << plane;
      }
      if (holders <= most) continue;
      most = holders;
      commonest = lane * LANE_SIZE + 31 - Math.clz32(keys & ~(keys - 1));
    }
    (counts[(depth * lanes + (commonest >> 5)) * PLANES + TAKEN] as number) |= 1 << commonest;
    this.#holders = most;
    return commonest;
  }

  /** Links the words into parts by what `key` reveals, and counts the parts. The misses come first, even if none. */
  #split(head: number, size: number, depth: number, key: number): number {
    const { count, reveals, revealCount } = this.#index;
    const next = this.#next;
    const sizes = this.#sizes;
    const tails = this.#tails;
    const parts = depth * revealCount;
    const row = key * count;
    const links = depth * count;
    let partCount = 1;
    sizes.fill(0, parts, parts + revealCount);
    for (let word = head, left = size; left > 0; word = next[links + word] as number, left--) {
      const reveal = reveals[row + word] as number;
      if ((sizes[parts + reveal] as number)++ > 0) next[links + count + (tails[reveal] as number)] = word;
      else {
        this.#heads[parts + reveal] = word;
        if (reveal !== MISS) this.#order[parts + partCount++] = reveal;
      }
      tails[reveal] = word;
    }
    return partCount;
  }
}

/** Exact for the first 32 keys, and a hash for the rest. */
function maskOf(key: number): number {
  return key < LANE_SIZE ? 1 << key : Math.imul(key ** 3, 0x9e3779b1);
}

/** The letter that loses fewest of two or more words, and whether that is proved. Undefined if the steps are too few. */
export function safestLetter(index: WordIndex, lives: number, steps: number) {
  const search = new WordSearch(index, steps);
  let lost = index.count;
  for (const widths of PASSES) {
    search.narrowed = false;
    lost = search.run(widths, lives, lost);
    if (lost === 0 || search.steps < 0) break;
  }
  if (search.bestKey === NONE) return undefined;
  return { key: search.bestKey, lost, optimal: lost === 0 || (search.steps >= 0 && !search.narrowed) };
}
