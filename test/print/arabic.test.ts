import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { inflateSync } from 'node:zlib';
import { afterEach, describe, expect, it } from 'vitest';
import { activate } from '../../src/i18n/locale.ts';
import { openArabicFace } from '../../src/print/arabic.ts';
import { labelledCode } from '../../src/print/direction.ts';
import { checkFitsPdf, needsArabic, openFace } from '../../src/print/face.ts';
import { wrapText } from '../../src/print/fit.ts';
import { htmlChunks } from '../../src/print/html.ts';
import { planJob } from '../../src/print/job.ts';
import { pagesOf } from '../../src/print/pages.ts';
import { pdfChunks } from '../../src/print/pdf.ts';
import { reportPages } from '../../src/print/report.ts';
import { series, value } from '../games/bingo/playing.ts';

const fontFile = (path) => readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${path}`));
const mainFile = fontFile('noto-sans/600SemiBold/NotoSans_600SemiBold.ttf');
const arabic = openArabicFace(fontFile('noto-sans-arabic/600SemiBold/NotoSansArabic_600SemiBold.ttf'));
const face = openFace(mainFile, arabic);

const isolated = (text) => `\u2068${text}\u2069`;
const backwards = (word) => [...word].reverse().join('');
const [HOUSE, DOOR] = ['بيت', 'باب'];
/** The letters that are drawn, from left to right. */
const drawn = (line) =>
  arabic
    .runsOf(line)
    .map((run) =>
      typeof run === 'string' ? run : String.fromCodePoint(...run.flatMap((glyph) => glyph.codePoints)),
    )
    .join('');
/** The font names a joined form by a suffix. In reading order. */
const formsOf = (word) =>
  arabic
    .runsOf(word)
    .flat()
    .filter(({ xAdvance }) => xAdvance > 0)
    .map(({ id }) => /init|medi|fina/.exec(arabic.font.getGlyph(id).name)?.[0] ?? 'isolated')
    .reverse();
const jobOf = (cards, options) => value(planJob([{ series: series(cards) }], options));

afterEach(() => activate('en', {}));

describe('shaping', () => {
  it.each([
    [HOUSE, ['init', 'medi', 'fina']],
    // Alef does not join to the letter after it.
    [DOOR, ['init', 'fina', 'isolated']],
    // Vowel marks and direction marks do not break a join, and a non-joiner does.
    ['بَيْت', ['init', 'medi', 'fina']],
    ['بي\u200Fت', ['init', 'medi', 'fina']],
    ['بي\u200Cت', ['init', 'fina', 'isolated']],
  ])('joins the letters of %s', (word, forms) => expect(formsOf(word)).toEqual(forms));

  it('gives vowel marks and direction marks no width', () => {
    expect(face.measure(isolated('دَرْسٌ'))).toBe(face.measure('درس'));
    expect(face.measure(isolated('Ana'))).toBe(face.measure('Ana'));
  });
});

describe('order', () => {
  const [house, door] = [HOUSE, DOOR].map(backwards);

  it.each([
    [`${HOUSE} ${DOOR}!`, `!${door} ${house}`],
    [`${HOUSE} big cat ${DOOR}`, `${door} big cat ${house}`],
    [`a ${HOUSE} ${DOOR} b.`, `a ${door} ${house} b.`],
    [`${HOUSE} 123 ١٢٣`, `١٢٣ 123 ${house}`],
    [`${HOUSE} (${DOOR}) [a]`, `[a] (${door}) ${house}`],
    [`${HOUSE}: ${isolated('5012-HT60-001K')}.`, `.5012-HT60-001K :${house}`],
    [`${isolated('Ana')} ${HOUSE}`, `${house} Ana`],
    [`${HOUSE} ${isolated('a')}${isolated('b')}`, `ba ${house}`],
    ['\u200F1\u061C 2\u200E', '2 1'],
  ])('of %s', (line, expected) => expect(drawn(line)).toBe(expected));

  it('holds across the lines of a paragraph, and of an isolate', () => {
    const text = `${HOUSE} ${isolated('one two, three!')} ${DOOR} end.`;
    const lines = wrapText(text, face.measure(`${HOUSE} one two,`) + 0.1, 1, face.measure);
    expect(lines.map(drawn)).toEqual([`one two, ${house}`, `${door} three!`, '.end']);
  });

  it('puts a number before its code in the direction of reading', () => {
    activate('ar', {});
    expect(drawn(labelledCode('3', 'A1, B2'))).toBe('A1, B2 · 3');
  });
});

describe('files', () => {
  const pages = pagesOf(jobOf({ balls: 75 }, { count: 1, title: 'بنت 7' }), face.measure);

  it('need the Arabic font only for Arabic', () => {
    expect([['Été'], ['a', HOUSE], [isolated('a')]].map(needsArabic)).toEqual([false, true, true]);
    expect([face, openFace(mainFile)].map((each) => checkFitsPdf([HOUSE], each).ok)).toEqual([true, false]);
    expect(checkFitsPdf([`${HOUSE} שלום`], face).ok).toBe(false);
    activate('ar', {});
    expect(needsArabic([])).toBe(true);
  });

  it('hold Arabic as text in a PDF, with letters of one shape told apart', async () => {
    const chunks = [];
    const label = {
      lines: [`بل ${isolated('نل')}`],
      size: 9,
      box: { x: 0, y: 0, width: 99, height: 99 },
      align: 'start',
    };
    const twoWords = { ...pages, draw: () => [label] };
    for await (const { bytes } of pdfChunks(twoWords, face)) chunks.push(bytes);
    const file = Buffer.concat(chunks).toString('latin1');
    const streams = [...file.matchAll(/FlateDecode\n>>\nstream\n(.*?)\nendstream/gs)].map(([, packed]) =>
      inflateSync(Buffer.from(packed, 'latin1')).toString('latin1'),
    );
    const letters = streams.filter((stream) => stream.includes('beginbfrange')).join('');
    expect(file).toContain('NotoSansArabic');
    expect(file).not.toContain('/ImageMask');
    for (const code of ['<0628>', '<0646>', '<0644>']) expect(letters).toContain(code);
    expect(letters).not.toMatch(/<206[89]>/);
  });

  it('carry both fonts in a page, and let the browser order each line', () => {
    const page = Buffer.concat([...htmlChunks(pages, face)].map(({ bytes }) => bytes)).toString();
    expect(page.match(/@font-face/g)).toHaveLength(2);
    expect(page).toContain('unicode-range: U+600-6ff,U+750-77f,');
    expect(page).toContain(`>${isolated('بنت 7')}</text>`);
  });
});

describe('sheets in a right-to-left interface', () => {
  const labelsOf = (pages, page = 0) => pages.draw(page).filter(({ lines }) => lines);
  /** From left to right. */
  const across = (labels, ...texts) =>
    labels
      .filter(({ lines }) => texts.includes(lines[0]))
      .sort((a, b) => a.box.x - b.box.x)
      .map(({ lines }) => lines[0]);

  it('mirror what is around a grid, but not the grid', () => {
    activate('ar', {});
    const job = jobOf({ balls: 75 }, { count: 1, title: 'Title', callerSheet: true });
    const { id } = job.games[0].series.card(1);
    const [card, sheet] = [0, 1].map((page) => labelsOf(pagesOf(job, face.measure), page));
    expect(across(card, ...'BINGO')).toEqual([...'BINGO']);
    expect(across(card, 'Title', 'Card 1')).toEqual(['Card 1', 'Title']);
    expect(across(card, 'Name', id)).toEqual([id, 'Name']);
    expect(card.find(({ lines }) => lines[0] === 'Title').align).toBe('end');
    expect(across(sheet, 'B', '1', '15')).toEqual(['B', '1', '15']);
    expect(across(sheet, 'Game', 'Prize', 'Name')).toEqual(['Name', 'Prize', 'Game']);
  });

  it("start a page's cards and a report's columns on the right", () => {
    activate('ar', {});
    const cards = labelsOf(pagesOf(jobOf({ balls: 75 }, { count: 2 }), face.measure));
    expect(across(cards, 'Card 1', 'Card 2')).toEqual(['Card 2', 'Card 1']);
    const report = reportPages(
      { title: 'T', sections: [{ rows: [['first', 'second']] }] },
      'a4',
      face.measure,
    );
    expect(across(labelsOf(report), 'first', 'second')).toEqual(['second', 'first']);
  });
});
