import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

// Printed cards and shared seeds depend on every detail of this file. Test vectors fix its output.

export interface Random {
  /** A whole number from 0 up to, but not including, `limit` (at most 2³²), each equally likely. */
  below(limit: number): number;
}

const BLOCK_BYTES = 64;
const BLOCKS_PER_REFILL = 16;
const WORD_VALUES = 2 ** 32;

/** ChaCha20 keyed by a hash, so that what has been dealt says nothing of what is to come. */
export function seededRandom(seed: string, stream: string): Random {
  const key = sha256(utf8ToBytes(`${stream}\n${seed.normalize('NFC')}`));
  const nonce = new Uint8Array(12);
  const buffer = new Uint8Array(BLOCK_BYTES * BLOCKS_PER_REFILL);
  const words = new DataView(buffer.buffer);
  let block = 0;
  let used = buffer.length;

  function nextWord(): number {
    if (used === buffer.length) {
      chacha20(key, nonce, buffer.fill(0), buffer, block);
      block += BLOCKS_PER_REFILL;
      used = 0;
    }
    used += 4;
    return words.getUint32(used - 4, true);
  }

  return {
    below(limit) {
      if (!(limit >= 1 && limit <= WORD_VALUES)) throw new RangeError(`Cannot choose among ${limit}`);
      // The words past the last whole multiple would favour the low numbers.
      const fair = WORD_VALUES - (WORD_VALUES % limit);
      let word = nextWord();
      while (word >= fair) word = nextWord();
      return word % limit;
    },
  };
}

/** 128 bits from the system, for when no seed is given. */
export function freshSeed(): string {
  return bytesToHex(randomBytes(16));
}

/** The first `count` numbers of a shuffle of 0 to `total` − 1, at a cost that `total` does not affect. */
export function sample(total: number, count: number, random: Random): number[] {
  const moved: number[] = [];
  const drawn: number[] = [];
  for (let place = 0; place < count; place++) {
    const chosen = place + random.below(total - place);
    drawn.push(moved[chosen] ?? chosen);
    moved[chosen] = moved[place] ?? place;
  }
  return drawn;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return sample(items.length, items.length, random).map((index) => items[index] as T);
}
