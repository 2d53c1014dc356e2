import { concatBytes } from '@noble/hashes/utils.js';
import PDFDocument from 'pdfkit';
import { anchorOf, type Figure, type Label, LOOKS, type LookName, type Mark, rounded } from './drawing.ts';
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

/** The file, a page at a time. The job must have passed `checkFitsPdf`. */
export async function* pdfParts(job: PrintJob, face: Face): AsyncGenerator<Part> {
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
    document.addContent(operatorsFor(pages.draw(index)));
    yield part(index);
  }
  document.end();
  await ended;
  while (written.length > 0) yield part(pages.count);
}

function pageWriter(font: EmbeddedFont, { measure }: Face): (marks: readonly Mark[]) => string {
  const encoded = new Map<string, string>();
  const glyphOf = new Map<string, string>();

  function serial(text: string): string {
    let glyphs = '';
    for (const letter of text) {
      if (!glyphOf.has(letter)) glyphOf.set(letter, font.encode(letter)[0].join(''));
      glyphs += glyphOf.get(letter);
    }
    return `<${glyphs}>Tj`;
  }

  function shown(text: string): string {
    if (isSerial(text)) return serial(text);
    if (!encoded.has(text)) encoded.set(text, shaped(...font.encode(text)));
    return encoded.get(text) ?? '';
  }

  function label(mark: Label): string {
    const size = rounded(mark.size);
    const share = mark.align === 'start' ? 0 : mark.align === 'middle' ? 0.5 : 1;
    let operators = '';
    mark.lines.forEach((text, line) => {
      const [x, y] = anchorOf(mark, line);
      const left = rounded(x - measure(text) * size * share);
      operators += `${size} 0 0 ${-size} ${left} ${rounded(y)} Tm${shown(text)}\n`;
    });
    // A search or a screen reader finds a word as it is spelled, without the hyphens that were added.
    return mark.spelled ? `/Span<</ActualText<${utf16(mark.spelled)}>>>BDC\n${operators}EMC\n` : operators;
  }

  return (marks) => {
    let [figures, labels] = ['', ''];
    let look: LookName | undefined;
    for (const mark of marks) {
      if ('lines' in mark) labels += label(mark);
      else {
        figures += (mark.look === look ? '' : pen(mark.look)) + path(mark);
        look = mark.look;
      }
    }
    return `${figures}0 g BT/${font.id} 1 Tf\n${labels}ET`;
  };
}

function shaped(glyphs: readonly string[], positions: readonly GlyphPosition[]): string {
  const steps = positions.map(({ xAdvance, advanceWidth, xOffset, yOffset }, index) => {
    const [before, after] = [rounded(-xOffset), rounded(advanceWidth - xAdvance + xOffset)];
    const glyph = `${before || ''}<${glyphs[index]}>${after ? `${after} ` : ''}`;
    return yOffset ? `]TJ ${rounded(yOffset) / 1000} Ts[${glyph}]TJ 0 Ts[` : glyph;
  });
  return `[${steps.join('').replaceAll('><', '')}]TJ`;
}

function pen(name: LookName): string {
  const { grey, weight, dash = '' } = LOOKS[name];
  return weight === undefined ? `${grey} g\n` : `${grey} G ${weight} w[${dash}]0 d\n`;
}

function path({ points, look }: Figure): string {
  const steps = points.map(([x, y], index) => `${rounded(x)} ${rounded(y)} ${index === 0 ? 'm' : 'l'}`);
  return `${steps.join(' ')} ${LOOKS[look].weight === undefined ? 'f' : points.length > 2 ? 's' : 'S'}\n`;
}

function utf16(text: string): string {
  const units = `\uFEFF${text}`.split('');
  return units.map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0')).join('');
}
