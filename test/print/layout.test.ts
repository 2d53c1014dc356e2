import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LINE_HEIGHT } from '../../src/print/drawing.ts';
import { checkFitsPdf, openFace } from '../../src/print/face.ts';
import { fitText } from '../../src/print/fit.ts';
import { PER_PAGE, planJob, textsOf } from '../../src/print/job.ts';
import { pagesOf } from '../../src/print/pages.ts';
import { PAPERS } from '../../src/print/paper.ts';
import { series, someWords, value } from '../games/bingo/playing.ts';

const FONT = '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf';
const face = openFace(readFileSync(createRequire(import.meta.url).resolve(FONT)));
const HARD_WORDS = [
  'Donaudampfschifffahrt',
  'the quick brown fox jumps',
  'W'.repeat(100),
  'Достопримечательность',
];
const jobOf = (cards, options) => value(planJob([{ series: series(cards) }], options));
const labelsOn = (job, page = 0) =>
  pagesOf(job, face.measure)
    .draw(page)
    .filter((mark) => mark.lines);

function expectToFit({ lines, size }, { width, height }) {
  expect(Math.max(...lines.map(face.measure)) * size).toBeLessThanOrEqual(width + 0.05);
  expect(lines.length * size * LINE_HEIGHT).toBeLessThanOrEqual(height + 0.05);
}

describe('fitting text', () => {
  it('fits any text in any cell, and loses no letter', () => {
    const texts = fc.array(fc.stringMatching(/^[a-zA-Zäßжλ]{1,25}$/), { minLength: 1, maxLength: 6 });
    const lengths = fc.integer({ min: 20, max: 200 });
    fc.assert(
      fc.property(texts, lengths, lengths, (words, width, height) => {
        const fitted = fitText(words.join(' '), { width, height }, 30, face.measure);
        expectToFit(fitted, { width, height });
        expect(fitted.lines.join('').replace(/[ -]/g, '')).toBe(words.join(''));
      }),
    );
  });

  it('breaks at spaces and hyphens, and cuts only a word that would be tiny', () => {
    const linesOf = (text) => fitText(text, { width: 70, height: 40 }, 16, face.measure).lines;
    expect(linesOf('hippopotamus')).toEqual(['hippopotamus']);
    expect(linesOf('polar bear')).toEqual(['polar', 'bear']);
    expect(linesOf('forget-me-not')).toEqual(['forget-', 'me-not']);
    expect(linesOf('Donaudampfschifffahrt')).toEqual(['Donaudampf-', 'schifffahrt']);
    expect(linesOf('فأسقيناكموهفأسقيناكموه')).toHaveLength(1);
  });
});

describe('pages', () => {
  const words = [...HARD_WORDS.map((word) => ({ word, clue: 'a long clue '.repeat(40) })), ...someWords(20)];
  const kinds = [
    ...[25, 30, 75, 80, 90].map((balls) => ({ balls })),
    ...[3, 4, 5].map((size) => ({ words, size })),
  ];

  it.each(PAPERS.flatMap((paper) => PER_PAGE.map((perPage) => [paper, perPage])))(
    'keep all text in its place and a centimetre from the edge (%s, %i a page)',
    (paper, perPage) => {
      for (const kind of kinds) {
        const job = jobOf(kind, {
          paper,
          perPage,
          count: perPage,
          title: 'Long title '.repeat(7),
          callerSheet: true,
        });
        const { width, height } = pagesOf(job, face.measure);
        for (const label of [...labelsOn(job, 0), ...labelsOn(job, 1)]) {
          const { box } = label;
          expectToFit(label, box);
          expect(
            Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height),
          ).toBeGreaterThan(28.3);
        }
      }
    },
  );

  it('are true large print at one to a page', () => {
    const smallest = (cards, isWanted) =>
      Math.min(
        ...labelsOn(jobOf(cards, { perPage: 1 })).flatMap(({ lines, size }) =>
          isWanted(lines[0]) ? size : [],
        ),
      );
    for (const balls of [75, 90])
      expect(smallest({ balls }, (text) => /^\d+$/.test(text))).toBeGreaterThan(54);
    const long = [...HARD_WORDS.slice(0, 2), 'hippopotamus', ...someWords(21)];
    expect(smallest({ words: long }, (text) => text !== 'FREE')).toBeGreaterThanOrEqual(18);
  });

  it("list every word and clue on the caller's sheet", () => {
    const many = someWords(100).map((word) => ({ word, clue: `clue${word}` }));
    const job = jobOf({ words: many }, { count: 1, callerSheet: true });
    const sheet = Array.from({ length: pagesOf(job, face.measure).count - 1 }, (_, page) =>
      labelsOn(job, page + 1),
    );
    expect(sheet.flat().flatMap(({ lines }) => lines)).toEqual(
      expect.arrayContaining(many.flatMap(Object.values)),
    );
  });
});

describe("the PDF's font", () => {
  const takes = (title) => checkFitsPdf(textsOf(jobOf({ balls: 75 }, { title })), face).ok;

  it('takes Latin, Greek and Cyrillic', () => {
    expect(['Việt Nam œ ß İ ł', 'Ωμέγα ς', 'Їжак ё ђ', '“5 €” – ½'].filter((text) => !takes(text))).toEqual(
      [],
    );
  });

  it('leaves every other script to a browser', () => {
    expect(['שלום', '猫', 'नमस्ते', 'แมว', 'Party 🎉'].filter(takes)).toEqual([]);
  });
});
