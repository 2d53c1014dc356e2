import { concatBytes } from '@noble/hashes/utils.js';
import PDFDocument from 'pdfkit';
import type { Chunk } from './chunk.ts';
import type { Face } from './face.ts';
import type { Pages } from './paper.ts';
import { bitmapEmbedder } from './pdf-bitmaps.ts';
import { pageWriter } from './pdf-content.ts';
import { embedFont, embedGlyphFont } from './pdf-fonts.ts';
import { imageEmbedder } from './pdf-images.ts';

// This file, pdf-fonts.ts and pdf-images.ts use pdfkit's internals, for speed. test/print/pdfkit-internals.test.ts checks them.

/** A pdfkit stream that has not yet gone into the file. */
interface OpenStream {
  buffer: Uint8Array[];
  compress: boolean;
  readonly data: { Length: number; Filter: string };
}

type Deflate = (bytes: Uint8Array) => Uint8Array;

const PAGES_IN_CHUNK = 50;

/**
 * The file, some pages at a time. Their texts must have passed `checkFitsPdf`.
 * `deflate` compresses each page in place of pdfkit, which has no setting for its speed.
 */
export async function* pdfChunks(pages: Pages, face: Face, deflate?: Deflate): AsyncGenerator<Chunk> {
  const document = new PDFDocument({
    autoFirstPage: false,
    size: [pages.width, pages.height],
    // Without a font, pdfkit would load Helvetica.
    font: face.font as unknown as string,
    // i18n-ignore: the product's name
    info: { Title: pages.title, Creator: 'Parlour' },
    displayTitle: true,
    pdfVersion: '1.5',
  });
  const font = embedFont(document, face.font);
  const arabicFont = face.arabic && embedGlyphFont(document, face.arabic.font);
  const operatorsFor = pageWriter(
    font,
    arabicFont,
    face,
    bitmapEmbedder(document, face),
    imageEmbedder(document),
  );
  const encoder = new TextEncoder();
  const written: Uint8Array[] = [];
  document.on('data', (bytes: Uint8Array) => written.push(bytes));
  const ended = new Promise((resolve, reject) => document.on('end', resolve).on('error', reject));
  const chunk = (done: number) => ({
    bytes: concatBytes(...written.splice(0, 10_000)),
    done,
    of: pages.count,
  });

  for (let index = 0; index < pages.count; index++) {
    document.addPage();
    document.page.fonts[font.id] = font.ref();
    if (arabicFont) document.page.fonts[arabicFont.id] = arabicFont.ref();
    // Given text, pdfkit would turn it into bytes a character at a time.
    document.page.content.write(encoder.encode(operatorsFor(pages.draw(index))));
    if (deflate) compress(document.page.content as unknown as OpenStream, deflate);
    document.flushPages();
    // pdfkit holds on to every written page, though it needs only the page's number.
    Object.assign(document.page.dictionary, { data: {} });
    if ((index + 1) % PAGES_IN_CHUNK === 0) yield chunk(index + 1);
  }
  document.end();
  await ended;
  while (written.length > 0) yield chunk(pages.count);
}

function compress(stream: OpenStream, deflate: Deflate): void {
  const packed = deflate(concatBytes(...stream.buffer));
  stream.buffer = [packed];
  stream.compress = false;
  Object.assign(stream.data, { Length: packed.length, Filter: 'FlateDecode' });
}
