import { createHash } from 'node:crypto';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPrintable } from '../../../src/core/text.ts';
import { decodeList, encodeList } from '../../../src/web/lists/list-link.ts';

// As the first release wrote it. Links outlive releases, so this must always open.
const FIRST_FORMAT = '1.i1YKTs1NzEtUMFbSUUotVtKJjlbKyzy8MR_ITVRIyq9UitWJVkosSs5XyCzKLFaKjY0FAA.5f99ec8e';
const LIST = {
  name: 'Semana 3',
  lang: 'es',
  entries: [{ word: 'niño', clue: 'a boy' }, { word: 'arco iris' }],
};

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const linkHolding = (json) => `1.${deflateRawSync(json).toString('base64url')}.${sha256(json).slice(0, 8)}`;

test('a link of the first format opens, also at the end of a sentence', () => {
  for (const end of ['', '.', ')']) expect(decodeList(FIRST_FORMAT + end)).toEqual({ ok: true, value: LIST });
});

test('any list comes out of its link unchanged, and the link needs no escaping', () => {
  const text = fc
    .string({ unit: 'grapheme', minLength: 1, maxLength: 8 })
    .map((made) => made.normalize('NFC').trim())
    .filter((made) => made !== '' && isPrintable(made));
  const entries = fc.array(fc.record({ word: text, clue: text }, { requiredKeys: ['word'] }), {
    minLength: 1,
  });
  fc.assert(
    fc.property(text, entries, (name, entries) => {
      const code = encodeList({ name, lang: 'fr', entries }).value;
      expect(code).toMatch(/^1\.[\w-]+\.[\da-f]{8}$/);
      expect(decodeList(code).value).toEqual({ name, lang: 'fr', entries });
    }),
  );
});

test('a link that is cut short is refused, and one with a slip never gives other words', () => {
  for (let at = 0; at < FIRST_FORMAT.length; at++) {
    expect(decodeList(FIRST_FORMAT.slice(0, at)).code).toBe('damaged');
    const slipped = decodeList(`${FIRST_FORMAT.slice(0, at)}x${FIRST_FORMAT.slice(at + 1)}`);
    expect(slipped.ok ? slipped.value : LIST).toEqual(LIST);
  }
});

test.each([
  ['what a list is', 'ok', linkHolding('["A","en",[["owl"]]]')],
  ['a newer format', 'too-new', '2.whatever'],
  ['no words', 'damaged', linkHolding('["A","en",[]]')],
  ['a control code', 'damaged', linkHolding('["A","en",[["\\u001b[2J"]]]')],
  ['30 MB of spaces', 'damaged', linkHolding(`["A","en",[["owl"]]]${' '.repeat(30e6)}`)],
])('a link holding %s is %s', (_, verdict, link) => {
  expect(decodeList(link).code ?? 'ok').toBe(verdict);
});

test('a list too long for a link is refused, with the remedy', () => {
  const entries = Array.from({ length: 3000 }, (_, index) => ({ word: sha256(String(index)) }));
  expect(encodeList({ ...LIST, entries }).message).toMatch(/Export it as CSV/);
});
