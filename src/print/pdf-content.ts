// i18n-ignore-file: the strings are PDF operators.
import { needsBidi } from './direction.ts';
import { anchorOf, type Box, type Label, type Mark, type PrintImage, type Shape, STYLES } from './drawing.ts';
import { type Face, isSerial } from './face.ts';
import type { EmbeddedBitmap } from './pdf-bitmaps.ts';
import type { EmbeddedFont, GlyphFont, GlyphPosition } from './pdf-fonts.ts';
import type { EmbeddedImage } from './pdf-images.ts';

/** Where the last text was set. Steps from there are shorter than places, and repeat from card to card. */
interface Cursor {
  x: number;
  y: number;
  size: number;
}

interface EncodedLine {
  readonly text: string;
  readonly width: number;
  /** Its text operators, unless the font lacks some of it. */
  readonly shown: string | undefined;
}

/** Gives a function from a page's marks to its content stream. */
export function pageWriter(
  font: EmbeddedFont,
  arabicFont: GlyphFont | undefined,
  { measure, has, arabic }: Face,
  embedBitmap: (text: string) => EmbeddedBitmap,
  embedImage: (image: PrintImage) => EmbeddedImage,
): (marks: readonly Mark[]) => string {
  // Cards share their shapes, and the lines of each ball.
  const encoded = new WeakMap<Label['lines'], EncodedLine[]>();
  const paths = new WeakMap<Shape, string>();
  const glyphOf = new Map<string, string>();

  function serial(text: string): string {
    let glyphs = '';
    for (const letter of text) {
      if (!glyphOf.has(letter)) glyphOf.set(letter, font.encode(letter)[0].join(''));
      glyphs += glyphOf.get(letter);
    }
    return `<${glyphs}>Tj`;
  }

  const showLeftToRight = (text: string, size: number) =>
    isSerial(text) ? serial(text) : shaped(...font.encode(text), size);

  /** The main font is the current one before and after. */
  function showText(text: string, size: number): string {
    if (!arabic || !arabicFont || !needsBidi(text)) return showLeftToRight(text, size);
    let current = font.id;
    const select = (id: string) => {
      const operator = id === current ? '' : `/${id} ${size} Tf`;
      current = id;
      return operator;
    };
    const runs = arabic
      .runsOf(text)
      .map((run) =>
        typeof run === 'string'
          ? select(font.id) + showLeftToRight(run, size)
          : select(arabicFont.id) + shaped(run.map(arabicFont.codeOf), run, size),
      );
    return runs.join('') + select(font.id);
  }

  function encodedLines({ lines, size }: Label): EncodedLine[] {
    let known = encoded.get(lines);
    if (!known) {
      known = lines.map((text) => ({
        text,
        width: measure(text) * size,
        shown: has(text) ? showText(text, tenths(size)) : undefined,
      }));
      encoded.set(lines, known);
    }
    return known;
  }

  function label(mark: Label, cursor: Cursor, images: string[]): string {
    const size = tenths(mark.size);
    const share = mark.align === 'start' ? 0 : mark.align === 'middle' ? 0.5 : 1;
    let operators = size === cursor.size ? '' : `/${font.id} ${size} Tf `;
    encodedLines(mark).forEach(({ text, width, shown }, line) => {
      const [anchor, baseline] = anchorOf(mark, line);
      const [x, y] = [tenths(anchor - width * share), tenths(baseline)];
      if (shown === undefined) {
        images.push(image(embedBitmap(text), x, y, size));
        return;
      }
      operators += `${x - cursor.x} ${cursor.y - y} Td${shown}\n`;
      cursor.x = x;
      cursor.y = y;
    });
    cursor.size = size;
    // A search or a screen reader finds a word as it is spelled, without the hyphens that were added.
    return mark.spelled ? `/Span<</ActualText<${utf16(mark.spelled)}>>>BDC\n${operators}EMC\n` : operators;
  }

  return (marks) => {
    let [shapes, labels] = ['', ''];
    const cursor = { x: 0, y: 0, size: 0 };
    const images: string[] = [];
    let previous: Shape | undefined;
    for (const mark of marks) {
      if ('lines' in mark) labels += label(mark, cursor, images);
      else if ('image' in mark) images.push(centred(embedImage(mark.image), mark.box));
      else {
        if (!paths.has(mark)) paths.set(mark, path(mark));
        shapes +=
          (mark.style === previous?.style && mark.colour === previous.colour ? '' : pen(mark)) +
          paths.get(mark);
        previous = mark;
      }
    }
    return `.1 0 0 .1 0 0 cm\n${shapes}0 g BT 1 0 0 -1 0 0 Tm\n${labels}ET${images.join('')}`;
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

/** Places a bitmap with the start of its baseline at `x` and `y`. */
function image(
  { name, width, height, origin, pixelsPerEm }: EmbeddedBitmap,
  x: number,
  y: number,
  size: number,
): string {
  const scale = size / pixelsPerEm;
  const matrix = [
    width * scale,
    0,
    0,
    -height * scale,
    x - origin[0] * scale,
    y + (height - origin[1]) * scale,
  ];
  return `\nq ${matrix.map(Math.round).join(' ')} cm/${name} Do Q`;
}

function centred({ name, width, height }: EmbeddedImage, box: Box): string {
  const fit = Math.min(box.width / width, box.height / height);
  const [x, y] = [box.x + (box.width - width * fit) / 2, box.y + (box.height - height * fit) / 2];
  const scale = Math.round(fit * 1e5) / 1e4;
  return `\nq ${scale} 0 0 ${scale} ${tenths(x)} ${tenths(y)} cm/${name} Do Q`;
}

function pen({ style, colour }: Shape): string {
  const { grey, weight, dash } = STYLES[style];
  const channels = colour?.match(/\w\w/g)?.map((hex) => (Number.parseInt(hex, 16) / 255).toFixed(2));
  const ink = channels ? `${channels.join(' ')} rg` : `${grey} g`;
  return weight === undefined
    ? `${ink}\n`
    : `${ink.toUpperCase()} ${tenths(weight)} w[${dash ? tenths(dash) : ''}]0 d\n`;
}

function path(shape: Shape): string {
  const filled = STYLES[shape.style].weight === undefined;
  if ('box' in shape) {
    const { x, y, width, height } = shape.box;
    return `${[x, y, width, height].map(tenths).join(' ')} re ${filled ? 'f' : 'S'}\n`;
  }
  const steps = shape.points.map(([x, y], index) => `${tenths(x)} ${tenths(y)} ${index === 0 ? 'm' : 'l'}`);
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
