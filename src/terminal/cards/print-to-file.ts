import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { constants, deflateSync } from 'node:zlib';
import fontPath from '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf';
import arabicFontPath from '@expo-google-fonts/noto-sans-arabic/600SemiBold/NotoSansArabic_600SemiBold.ttf';
import { msg, t } from '../../i18n/messages.ts';
import type { Chunk } from '../../print/chunk.ts';
import type { Measure } from '../../print/drawing.ts';
import { checkFitsPdf, type Face, needsArabic, openFace } from '../../print/face.ts';
import type { Pages } from '../../print/paper.ts';
import { BadInput } from '../failure.ts';
import { writeWholeFile } from './write-whole-file.ts';

/** A job of more pages than this is worth reporting on. */
const QUIET_PAGES = 500;

interface Printable {
  /** All the text that the font may lack. */
  readonly texts: Iterable<string>;
  pages(measure: Measure): Pages;
}

const deflateQuickly = (bytes: Uint8Array) => deflateSync(bytes, { level: constants.Z_BEST_SPEED });

/** Gives the number of pages written. */
export async function printToFile(job: Printable, path: string, lang: string | undefined): Promise<number> {
  const chunks = await chunksFor(job, path, lang);
  const isLive = process.stderr.isTTY;
  let [pages, reportedStep] = [0, 0];

  async function* reported(): AsyncGenerator<Uint8Array> {
    for await (const { bytes, done, of } of chunks) {
      pages = of;
      const step = Math.floor((done / of) * (isLive ? 100 : 10));
      if (of > QUIET_PAGES && step > reportedStep) {
        process.stderr.write(
          t('Page {done, number} of {total, number}', { done, total: of }) + (isLive ? '\r' : '\n'),
        );
        reportedStep = step;
      }
      yield bytes;
      // Streams flow, and Ctrl+C is handled, only between turns of the event loop.
      await new Promise(setImmediate);
    }
  }

  try {
    await writeWholeFile(path, reported());
  } finally {
    if (isLive && reportedStep > 0) process.stderr.clearLine(0);
  }
  return pages;
}

async function loadFace(withArabic: boolean): Promise<Face> {
  const read = (fontFile: string) => readFile(new URL(fontFile, import.meta.url));
  const arabic = withArabic
    ? (await import('../../print/arabic.ts')).openArabicFace(await read(arabicFontPath))
    : undefined;
  return openFace(await read(fontPath), arabic);
}

async function chunksFor(
  job: Printable,
  path: string,
  lang?: string,
): Promise<AsyncIterable<Chunk> | Iterable<Chunk>> {
  const kind = extname(path).toLowerCase();
  if (!['.pdf', '.html', '.htm'].includes(kind)) {
    throw new BadInput(msg('The name after --out must end in .pdf or .html, like cards.pdf.'));
  }
  const texts = [...job.texts];
  const face = await loadFace(needsArabic(texts));
  if (kind !== '.pdf')
    return (await import('../../print/html.ts')).htmlChunks(job.pages(face.measure), face, lang);
  const fits = checkFitsPdf(texts, face);
  if (!fits.ok) {
    const page = `${path.slice(0, -kind.length)}.html`;
    throw new BadInput(
      msg('{problem} Use --out {page}, open that in a browser and print it from there.', {
        problem: fits,
        page,
      }),
    );
  }
  return (await import('../../print/pdf.ts')).pdfChunks(job.pages(face.measure), face, deflateQuickly);
}
