import { concatBytes } from '@noble/hashes/utils.js';
import PDFDocument from 'pdfkit';
import { anchorOf, type Figure, type Label, LOOKS, type LookName, type Mark } from './drawing.ts';
import { type Face, isSerial } from './face.ts';
import type { PrintJob } from './job.ts';
import { pagesOf } from './pages.ts';
import type { Part } from './part.ts';

/** What pdfkit's own `text` uses. Going to it directly lets a word be encoded once for all the cards. */
interface EmbeddedFont {
  readonly id: string;
  ref(): unknown;
  encode(text: string): [glyphs: string[], positions: GlyphPosition[]];
}

/** In thousandths of the text's size. */
type GlyphPosition = Readonly<Record<'xAdvance' | 'advanceWidth' | 'xOffset' | 'yOffset', number>>;

/** Where the last text was set. Steps from there are shorter than places, and repeat from card to card. */
interface Cursor {
  x: number;
  y: number;
  size: number;
}

interface EncodedLine {
  readonly width: number;
  readonly shown: string;
}

/** A pdfkit stream that has not yet gone into the file. */
interface OpenStream {
  buffer: Uint8Array[];
  compress: boolean;
  readonly data: { Length: number; Filter: string };
}

type Deflate = (bytes: Uint8Array) => Uint8Array;

const PAGES_IN_PART = 50;

/**
 * The file, some pages at a time. The job must have passed `checkFitsPdf`.
 * `deflate` compresses each page in place of pdfkit, which has no setting for its speed.
 */
export async function* pdfParts(job: PrintJob, face: Face, deflate?: Deflate): AsyncGenerator<Part> {
  const pages = pagesOf(job, face.measure);
  const document = new PDFDocument({
    autoFirstPage: false,
    size: [pages.width, pages.height],
    // pdfkit takes an opened font too, though its types name only a path.
    font: face.font as unknown as string,
    info: { Title: job.title, Creator: 'Parlour' },
    displayTitle: true,
    pdfVersion: '1.5',
  });
  const font = (document as unknown as { _font: EmbeddedFont })._font;
  const operatorsFor = pageWriter(font, face);
  const encoder = new TextEncoder();
  const written: Uint8Array[] = [];
  document.on('data', (bytes: Uint8Array) => written.push(bytes));
  const ended = new Promise((resolve, reject) => document.on('end', resolve).on('error', reject));
  const part = (done: number) => ({
    bytes: concatBytes(...written.splice(0, 10_000)),
    done,
    of: pages.count,
  });

  for (let index = 0; index < pages.count; index++) {
    document.addPage();
    document.page.fonts[font.id] = font.ref();
    // Given text, pdfkit would turn it into bytes a character at a time.
    document.page.content.write(encoder.encode(operatorsFor(pages.draw(index))));
    if (deflate) compress(document.page.content as unknown as OpenStream, deflate);
    document.flushPages();
    // pdfkit holds on to every written page, though it needs only the page's number.
    Object.assign(document.page.dictionary, { data: {} });
    if ((index + 1) % PAGES_IN_PART === 0) yield part(index + 1);
  }
  document.end();
  await ended;
  while (written.length > 0) yield part(pages.count);
}

function compress(stream: OpenStream, deflate: Deflate): void {
  const packed = deflate(concatBytes(...stream.buffer));
  stream.buffer = [packed];
  stream.compress = false;
  Object.assign(stream.data, { Length: packed.length, Filter: 'FlateDecode' });
}

function pageWriter(font: EmbeddedFont, { measure }: Face): (marks: readonly Mark[]) => string {
  // Cards share their figures, and the lines of each ball.
  const encoded = new WeakMap<Label['lines'], EncodedLine[]>();
  const paths = new WeakMap<Figure, string>();
  const glyphOf = new Map<string, string>();

  function serial(text: string): string {
    let glyphs = '';
    for (const letter of text) {
      if (!glyphOf.has(letter)) glyphOf.set(letter, font.encode(letter)[0].join(''));
      glyphs += glyphOf.get(letter);
    }
    return `<${glyphs}>Tj`;
  }

  function encodedLines({ lines, size }: Label): EncodedLine[] {
    let known = encoded.get(lines);
    if (!known) {
      known = lines.map((text) => ({
        width: measure(text) * size,
        shown: isSerial(text) ? serial(text) : shaped(...font.encode(text), tenths(size)),
      }));
      encoded.set(lines, known);
    }
    return known;
  }

  function label(mark: Label, cursor: Cursor): string {
    const size = tenths(mark.size);
    const share = mark.align === 'start' ? 0 : mark.align === 'middle' ? 0.5 : 1;
    let operators = size === cursor.size ? '' : `/${font.id} ${size} Tf `;
    encodedLines(mark).forEach(({ width, shown }, line) => {
      const [anchor, baseline] = anchorOf(mark, line);
      const [x, y] = [tenths(anchor - width * share), tenths(baseline)];
      operators += `${x - cursor.x} ${cursor.y - y} Td${shown}\n`;
      cursor.x = x;
      cursor.y = y;
    });
    cursor.size = size;
    // A search or a screen reader finds a word as it is spelled, without the hyphens that were added.
    return mark.spelled ? `/Span<</ActualText<${utf16(mark.spelled)}>>>BDC\n${operators}EMC\n` : operators;
  }

  return (marks) => {
    let [figures, labels] = ['', ''];
    const cursor = { x: 0, y: 0, size: 0 };
    let look: LookName | undefined;
    for (const mark of marks) {
      if ('lines' in mark) labels += label(mark, cursor);
      else {
        if (!paths.has(mark)) paths.set(mark, path(mark));
        figures += (mark.look === look ? '' : pen(mark.look)) + paths.get(mark);
        look = mark.look;
      }
    }
    return `.1 0 0 .1 0 0 cm\n${figures}0 g BT 1 0 0 -1 0 0 Tm\n${labels}ET`;
  };
}

function shaped(glyphs: readonly string[], positions: readonly GlyphPosition[], size: number): string {
  const steps = positions.map(({ xAdvance, advanceWidth, xOffset, yOffset }, index) => {
    const [before, after] = [Math.round(-xOffset), Math.round(advanceWidth - xAdvance + xOffset)];
    const glyph = `${before || ''}<${glyphs[index]}>${after ? `${after} ` : ''}`;
    return yOffset ? `]TJ ${Math.round((yOffset * size) / 1000)} Ts[${glyph}]TJ 0 Ts[` : glyph;
  });
  return `[${steps.join('').replaceAll('><', '')}]TJ`;
}

function pen(name: LookName): string {
  const { grey, weight, dash } = LOOKS[name];
  return weight === undefined
    ? `${grey} g\n`
    : `${grey} G ${tenths(weight)} w[${dash ? tenths(dash) : ''}]0 d\n`;
}

function path(figure: Figure): string {
  const filled = LOOKS[figure.look].weight === undefined;
  if ('box' in figure) {
    const { x, y, width, height } = figure.box;
    return `${[x, y, width, height].map(tenths).join(' ')} re ${filled ? 'f' : 'S'}\n`;
  }
  const steps = figure.points.map(([x, y], index) => `${tenths(x)} ${tenths(y)} ${index === 0 ? 'm' : 'l'}`);
  return `${steps.join(' ')} ${filled ? 'f' : steps.length > 2 ? 's' : 'S'}\n`;
}

/** Pages are drawn in tenths of a point, because whole numbers are much quicker to write out. */
function tenths(points: number): number {
  return Math.round(points * 10);
}

function utf16(text: string): string {
  const units = `\uFEFF${text}`.split('');
  return units.map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0')).join('');
}
