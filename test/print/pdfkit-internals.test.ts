import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import PDFDocument from 'pdfkit';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { openFace } from '../../src/print/face.ts';

// src/print/pdf.ts, pdf-fonts.ts and pdf-images.ts use these private parts of pdfkit. Read them before changing the version.
const REVIEWED_VERSION = '0.21.0';

const require = createRequire(import.meta.url);
const { font } = openFace(
  readFileSync(require.resolve('@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf')),
);

const png = PNG.sync.write(new PNG({ width: 3, height: 2 }));
/** Only headers: EXIF orientation 6, and a frame of 3 by 2 pixels. */
const turnedJpeg = Buffer.from(
  'ffd8 ffe1 0022 457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000 ffc0 000b 08 0002 0003 01 011100 ffd9'.replaceAll(
    ' ',
    '',
  ),
  'hex',
);

async function finished(document) {
  document.end();
  const chunks = [];
  for await (const chunk of document) chunks.push(chunk);
  return Buffer.concat(chunks).toString('latin1');
}

describe("pdfkit's internals", () => {
  it('are pinned to the version that was reviewed', () => {
    expect({ ...manifest.dependencies, ...manifest.devDependencies }.pdfkit).toBe(REVIEWED_VERSION);
  });

  it('encode text as glyph ids and positions', () => {
    const embedded = new PDFDocument({ font })._font;
    const [glyphs, positions] = embedded.encode('ab');
    expect(glyphs).toEqual([expect.stringMatching(/^[0-9a-f]{4}$/), expect.stringMatching(/^[0-9a-f]{4}$/)]);
    const number = expect.any(Number);
    expect(positions[0]).toMatchObject({
      xAdvance: number,
      advanceWidth: number,
      xOffset: number,
      yOffset: number,
    });
    expect([embedded.id, String(embedded.ref())]).toEqual([
      expect.stringMatching(/^F\d+$/),
      expect.stringMatching(/^\d+ 0 R$/),
    ]);
  });

  it("hold a page's content uncompressed until it is flushed", () => {
    const { page } = new PDFDocument({ font });
    page.content.write(Uint8Array.of(66, 84));
    expect([...page.content.buffer.at(-1)]).toEqual([66, 84]);
    expect(page.content).toMatchObject({ compress: true, data: { Length: expect.any(Number) } });
    expect(page.dictionary.data.Contents).toBe(page.content);
  });

  it("keep a font's glyphs, widths and text by code, and write what is added there", async () => {
    const document = new PDFDocument({ font, compress: false });
    const embedded = document._font;
    const { id } = font.glyphForCodePoint(0x61);
    expect(embedded.encode('a')[0]).toEqual(['0001']);
    expect([embedded.subset.glyphs, embedded.unicode[1]]).toEqual([[0, id], [0x61]]);
    embedded.subset.glyphs.push(id);
    embedded.widths[2] = 123;
    embedded.unicode[2] = [0x62];
    embedded.ref();
    const file = await finished(document);
    expect(file).toMatch(/\/W \[0 \[\d+ \d+ 123\]\]/);
    expect(file).toContain('[<0000> <0061> <0062>]');
  });

  it('open an image once, with its size and the orientation of a photo', () => {
    const document = new PDFDocument({ font });
    expect(document.openImage(png)).toMatchObject({ width: 3, height: 2 });
    expect(document.openImage(turnedJpeg)).toMatchObject({ width: 3, height: 2, orientation: 6 });
  });

  it("draw into whatever the page's content and resources are", async () => {
    const document = new PDFDocument({ font, compress: false });
    const { page } = document;
    const [content, resources] = [document.ref({}), document.ref({})];
    const before = page.content.buffer.length;
    document.page = Object.create(page, { content: { value: content }, resources: { value: resources } });
    document.image(document.openImage(turnedJpeg), 0, 0).opacity(0.5);
    document.page = page;
    expect(Buffer.concat(content.buffer).toString()).toMatch(/\/I1 Do\nQ\n\/Gs1 gs/);
    expect(Object.keys(resources.data)).toEqual(['XObject', 'ExtGState']);
    expect([page.content.buffer.length, page.xobjects]).toEqual([before, {}]);

    page.xobjects.P0 = content;
    for (const reference of [content, resources]) reference.end();
    expect(await finished(document)).toContain(`/P0 ${content}`);
  });
});
