import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, describe, expect, it } from 'vitest';
import { openFace } from '../../src/print/face.ts';
import { loadPictures, openLogo } from '../../src/print/images.ts';
import { gamesOf, picturedEntries, planJob } from '../../src/print/job.ts';
import { pagesOf } from '../../src/print/pages.ts';
import { pdfChunks } from '../../src/print/pdf.ts';
import { reportPages } from '../../src/print/report.ts';
import { svgWriter } from '../../src/print/svg.ts';
import { readLogo } from '../../src/terminal/cards/read-logo.ts';
import { loadMedia } from '../../src/terminal/load-media.ts';
import { PICTURE_IDS } from '../../src/words/pictures/set.ts';
import { range, series, someWords, value } from '../games/bingo/playing.ts';

const FONT = '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf';
const face = openFace(readFileSync(createRequire(import.meta.url).resolve(FONT)));
const LOGO = PNG.sync.write(new PNG({ width: 60, height: 20 }));
const PICTURED = someWords(9).map((word, index) => ({ word, picture: PICTURE_IDS[index] }));

const plan = (cards, { games, ...options }) => planJob(value(gamesOf(series(cards), games)), options);
const textsOn = (pages, index) => pages.draw(index).flatMap(({ lines }) => lines?.join(' ') ?? []);

async function printed(cards, options) {
  const job = value(plan(cards, options));
  const pictures = value(await loadPictures(picturedEntries(job), loadMedia));
  return pagesOf({ ...job, pictures, logo: options.logo && value(openLogo(options.logo)) }, face.measure);
}

describe('books on paper', () => {
  const headings = (pages) =>
    range(0, pages.count - 1).map((index) =>
      textsOn(pages, index)
        .filter((text) => /^(Game|Book) /.test(text))
        .join(', '),
    );

  it("come book by book, with each game's colour in words", async () => {
    expect(headings(await printed({ balls: 75 }, { games: 3, from: 41, count: 2 }))).toEqual([
      'Game 1 · Blue, Book 41, Game 2 · Orange, Book 41, Game 3 · Green, Book 41, Game 1 · Blue, Book 42',
      'Game 2 · Orange, Book 42, Game 3 · Green, Book 42',
    ]);
  });

  it('can each start on a new page', async () => {
    const pages = await printed({ balls: 75 }, { games: 3, count: 2, perPage: 2, newPage: true });
    expect(headings(pages).map((text) => text.match(/\d/g).join(''))).toEqual(['1121', '31', '1222', '32']);
  });

  it("take the free square's text and column letters", async () => {
    const texts = textsOn(
      await printed({ words: someWords(24) }, { count: 1, freeText: 'St Mary', columnLetters: 'É t é s !' }),
      0,
    );
    expect(texts).toEqual(expect.arrayContaining(['St Mary', 'É', 't', 'é', 's', '!']));
    expect(texts).not.toContain('FREE');
  });

  it.each([
    [{ words: someWords(9) }, { columnLetters: 'BINGO' }, 'Give 3 column letters'],
    [{ balls: 90 }, { columnLetters: 'BINGO' }, 'only for word cards'],
    [{ balls: 75 }, { games: 2, from: 30_000, count: 2 }, 'at most 30,000 books'],
    [{ balls: 75 }, { games: 2, count: 0 }, 'The number of books'],
    [{ balls: 75 }, { games: 2, from: 0 }, 'The number of the first book'],
    [{ balls: 75 }, { games: 30, count: 4000 }, '100,000 cards'],
  ])('refuse what cannot be printed (%#)', (cards, options, cause) => {
    expect(plan(cards, options).message).toContain(cause);
  });
});

describe('pictures on paper', () => {
  it.each([
    ['both', 9, 9],
    ['pictures', 9, 1],
    ['words', 0, 9],
  ])('show %s', async (show, images, words) => {
    const pages = await printed({ words: [...PICTURED, 'word10'].slice(1) }, { count: 1, show, logo: LOGO });
    // The logo is an image, and word10 has no picture.
    expect(pages.draw(0).filter(({ image }) => image)).toHaveLength(images || 1);
    expect(textsOn(pages, 0).filter((text) => text.startsWith('word'))).toHaveLength(words);
  });

  it('are embedded once each, and so is the logo', async () => {
    const pages = await printed({ words: PICTURED }, { games: 2, count: 6, logo: LOGO });
    const chunks = [];
    for await (const { bytes } of pdfChunks(pages, face)) chunks.push(bytes);
    expect(
      new Set(
        Buffer.concat(chunks)
          .toString('latin1')
          .match(/\/P\d+ \d+ 0 R/g),
      ).size,
    ).toBe(10);
    const markup = range(0, 2)
      .map(svgWriter(pages, face.has, 'i'))
      .join('');
    expect([markup.match(/<symbol/g).length, markup.match(/<use href="#i\d+"/g).length]).toEqual([10, 120]);
  });

  it('are not left out silently', async () => {
    const refusal = await loadPictures([{ word: 'Gran', picture: 'a'.repeat(24) }], loadMedia);
    expect(refusal.message).toContain('not on this device: see "Gran"');
  });
});

describe('a logo file', () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-logo-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const huge = Buffer.from(LOGO);
  huge.writeUInt32BE(10_000_000, 16);

  it.each([
    ['text', 'hello', 'PNG or JPEG picture, and this file is neither'],
    ['empty', '', 'neither'],
    ['SVG', '<svg xmlns="http://www.w3.org/2000/svg"/>', 'neither'],
    ['cut short', LOGO.subarray(0, 50), 'damaged'],
    ['huge', huge, 'too large'],
  ])('is refused if it is %s', async (name, content, cause) => {
    writeFileSync(join(folder, `${name}.png`), content);
    expect((await readLogo(join(folder, `${name}.png`))).message).toContain(cause);
  });
});

it('a report loses no row or word between its pages, and stays on the paper', () => {
  const rows = range(1, 45).map((number) => [
    `row${number}`,
    `${'long text '.repeat(number % 20)}${'W'.repeat(number * 2)}`,
  ]);
  const pages = reportPages(
    {
      title: 'Friday',
      sections: [{ heading: 'Game 1', columns: ['A', 'B'], rows, text: someWords(150).join(' ') }],
    },
    'letter',
    face.measure,
  );
  const labels = range(0, pages.count - 1).flatMap((index) => pages.draw(index).filter(({ lines }) => lines));
  const text = labels.flatMap(({ lines }) => lines).join(' ');
  expect(text.match(/(row|word)\d+/g)).toEqual([...rows.map(([name]) => name), ...someWords(150)]);
  for (const { lines, size, box } of labels) {
    expect(Math.max(...lines.map(face.measure)) * size).toBeLessThanOrEqual(box.width + 0.05);
    expect(box.y + box.height).toBeLessThan(pages.height - 28);
  }
});
