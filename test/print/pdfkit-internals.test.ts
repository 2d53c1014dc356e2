import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import PDFDocument from 'pdfkit';
import { describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { openFace } from '../../src/print/face.ts';

// src/print/pdf.ts and pdf-content.ts use these private parts of pdfkit. Read both before changing the version.
const REVIEWED_VERSION = '0.21.0';

const require = createRequire(import.meta.url);
const { font } = openFace(
  readFileSync(require.resolve('@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf')),
);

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
});
