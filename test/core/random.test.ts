import { createCipheriv, createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { sample, seededRandom, shuffled } from '../../src/core/random.ts';

/** The same stream from OpenSSL, which shares no code with ours. */
function referenceWords(seed, stream, count) {
  const key = createHash('sha256').update(`${stream}\n${seed}`).digest();
  const bytes = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(count * 4));
  return Array.from({ length: count }, (_, index) => bytes.readUInt32LE(index * 4));
}

const draws = (random, limit, count) => Array.from({ length: count }, () => random.below(limit));

test('chance is ChaCha20, keyed by the SHA-256 of the stream and the seed', () => {
  expect(draws(seededRandom('été', 'round 0'), 2 ** 32, 1000)).toEqual(
    referenceWords('été', 'round 0', 1000),
  );
});

test('a word that would favour the low numbers is passed over', () => {
  const limit = 3 * 2 ** 30;
  const fair = referenceWords('a', 'b', 400).filter((word) => word < limit);
  expect(fair.length).toBeLessThan(400);
  expect(draws(seededRandom('a', 'b'), limit, fair.length)).toEqual(fair);
});

test('a seed is the same however its accents were typed', () => {
  expect(draws(seededRandom('e\u0301', ''), 1000, 5)).toEqual(draws(seededRandom('é', ''), 1000, 5));
});

test('a shuffle is Fisher and Yates’s, and a sample its start', () => {
  const random = seededRandom('a', 'b');
  const items = Array.from({ length: 50 }, (_, index) => index);
  const expected = [...items];
  for (const place of items) {
    const chosen = place + random.below(50 - place);
    [expected[place], expected[chosen]] = [expected[chosen], expected[place]];
  }
  expect(shuffled(items, seededRandom('a', 'b'))).toEqual(expected);
  expect(sample(50, 7, seededRandom('a', 'b'))).toEqual(expected.slice(0, 7));
});

test.each([0, -1, Number.NaN, 2 ** 32 + 1])('choosing among %d things is a bug, not a hang', (limit) => {
  expect(() => seededRandom('a', 'b').below(limit)).toThrow(RangeError);
});
