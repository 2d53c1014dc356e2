import { FIRST_KEY } from '../vocabulary.ts';

export const MISS = 0;
/** A set of keys is a bit mask, in lanes of this many keys. Most alphabets need one lane. */
export const LANE_SIZE = 32;

/** Packed words of one length as typed arrays. A word is its number in the list. */
export class WordIndex {
  readonly count: number;
  readonly keyCount: number;
  readonly lanes: number;
  /** At `key * count + word`, a number for the places that the key holds, or `MISS`. */
  readonly reveals: Int32Array;
  /** At `lane * count + word`, the word's keys. */
  readonly keyMasks: Int32Array;
  /** How many words have each key. */
  readonly holders: Int32Array;
  /** Every reveal is below this. */
  revealCount = 1;
  /** A trie over places, which gives equal sets of places one number. */
  readonly #longer: Int32Array;

  constructor(words: readonly string[], keyCount: number) {
    const count = words.length;
    const length = words[0]?.length ?? 0;
    this.count = count;
    this.keyCount = keyCount;
    this.lanes = Math.ceil(keyCount / LANE_SIZE);
    this.reveals = new Int32Array(keyCount * count);
    this.keyMasks = new Int32Array(this.lanes * count);
    this.holders = new Int32Array(keyCount);
    this.#longer = new Int32Array(Math.min(2 ** length, count * length + 1) * length);
    words.forEach(this.#add, this);
  }

  #add(packed: string, word: number): void {
    const { count, reveals, keyMasks, holders } = this;
    const { length } = packed;
    for (let place = 0; place < length; place++) {
      const key = packed.charCodeAt(place) - FIRST_KEY;
      if (key < 0 || key >= this.keyCount) continue;
      const cell = key * count + word;
      const reveal = reveals[cell] as number;
      if (reveal === MISS) {
        (keyMasks[(key >> 5) * count + word] as number) |= 1 << key;
        (holders[key] as number)++;
      }
      this.#longer[reveal * length + place] ||= this.revealCount++;
      reveals[cell] = this.#longer[reveal * length + place] as number;
    }
  }
}
