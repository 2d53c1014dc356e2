import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { anyOf, type Message, msg, verbatim } from '../../i18n/messages.ts';
import { joinDrawing, placementsOf, splitDrawing } from './drawn-pattern.ts';
import { type Format, formatTitle, freeCellIndex } from './format.ts';

/** Places, counted along the rows from 0, that win when all are marked. */
export type Shape = readonly number[];

export interface Pattern {
  /** As the `pattern` option takes it. */
  readonly text: string;
  /** In English: "a line or four corners". */
  readonly title: string;
  /** Any one of these wins. */
  readonly shapes: readonly Shape[];
}

/** One name or drawing of a pattern. */
type Part = Omit<Pattern, 'title'>;

interface NamedPattern {
  readonly title: Message;
  /** None where the pattern does not fit the format. */
  shapes(format: Format): Shape[];
}

function where({ rows, columns }: Format, test: (row: number, column: number) => boolean): Shape {
  const places = Array.from({ length: rows * columns }, (_, place) => place);
  return places.filter((place) => test(Math.floor(place / columns), place % columns));
}

function lines(format: Format): Shape[] {
  const indices = Array.from({ length: format.rows }, (_, index) => index);
  const rows = indices.map((index) => where(format, (row) => row === index));
  if (format.kind === 90) return rows;
  return [
    ...rows,
    ...indices.map((index) => where(format, (_, column) => column === index)),
    where(format, (row, column) => row === column),
    where(format, (row, column) => row + column === format.rows - 1),
  ];
}

/** One shape on a square card, where `last` is the last row and column. */
function onSquare(test: (row: number, column: number, last: number) => boolean): NamedPattern['shapes'] {
  return (format) => {
    const shape =
      format.kind === 90 ? [] : where(format, (row, column) => test(row, column, format.rows - 1));
    return shape.length > 0 ? [shape] : [];
  };
}

const NAMED: Readonly<Record<string, NamedPattern>> = {
  line: { title: msg('a line'), shapes: lines },
  'two-lines': {
    title: msg('two lines'),
    shapes: (format) =>
      lines(format).flatMap((first, index, all) =>
        all.slice(index + 1).map((second) => [...new Set([...first, ...second])]),
      ),
  },
  corners: {
    title: msg('four corners'),
    shapes: onSquare((row, column, last) => row % last === 0 && column % last === 0),
  },
  x: { title: msg('an X'), shapes: onSquare((row, column, last) => row === column || row + column === last) },
  plus: {
    title: msg('a plus'),
    shapes: onSquare((row, column, last) => row * 2 === last || column * 2 === last),
  },
  frame: {
    title: msg('the frame'),
    shapes: onSquare((row, column, last) => row % last === 0 || column % last === 0),
  },
  stamp: {
    title: msg('a postage stamp'),
    shapes: (format) =>
      [
        onSquare((row, column, last) => row < 2 && column > last - 2),
        onSquare((row, column) => row < 2 && column < 2),
        onSquare((row, column, last) => row > last - 2 && column < 2),
        onSquare((row, column, last) => row > last - 2 && column > last - 2),
      ].flatMap((corner) => corner(format)),
  },
  full: { title: msg('a full house'), shapes: (format) => [where(format, () => true)] },
};

const ALIASES: Readonly<Record<string, string>> = {
  'full-house': 'full',
  'postage-stamp': 'stamp',
  'four-corners': 'corners',
  row: 'line',
  'two-rows': 'two-lines',
};

function namedPattern(name: string): NamedPattern | undefined {
  return Object.hasOwn(NAMED, name) ? NAMED[name] : undefined;
}

type GalleryTitle = (storedName: string) => Message | undefined;
let galleryTitle: GalleryTitle | undefined;

/** Called by gallery-titles.ts as it loads. Until then, a gallery pattern is shown under its English name. */
export function registerGalleryTitles(lookUp: GalleryTitle): void {
  galleryTitle = lookUp;
}

/** The name of a pattern for people, from its `text`: "a line or four corners". */
export function patternTitle(text: string): Message {
  const titles = text.split(',').map((part) => {
    if (!part.includes('/')) return namedPattern(part)?.title ?? verbatim(part);
    const { name, placement } = splitDrawing(part);
    const pattern = name ? (galleryTitle?.(name) ?? verbatim(name)) : msg('the drawn pattern');
    if (placement === 'rotated') return msg('{pattern} (any rotation)', { pattern });
    return placement === 'anywhere' ? msg('{pattern} (anywhere)', { pattern }) : pattern;
  });
  const [only] = titles;
  return only && titles.length === 1
    ? only
    : msg('{patterns}', { patterns: anyOf(titles) }, 'any one of these wins');
}

/** Compares two patterns by their `text`, whatever the order of their parts and the names of their drawings. */
export function isSamePattern(a: string, b: string): boolean {
  const key = (text: string) =>
    text
      .replace(/[^,]*=/g, '')
      .split(',')
      .sort()
      .join();
  return a === b || key(a) === key(b);
}

/** The named patterns that fit a format. */
export function patternNames(format: Format): string[] {
  return Object.keys(NAMED).filter((name) => NAMED[name]?.shapes(format).length);
}

export function defaultPrizes({ kind }: Format): string[] {
  if (kind === 90) return ['line', 'two-lines', 'full'];
  return [kind === 25 ? 'line,corners' : kind === 30 ? 'full' : 'line'];
}

/**
 * Reads names or drawings, with commas for "any of these". A drawing is rows of `x` and `.` between slashes.
 * It may have a name before it and a placement after it: `Kite=xx./xx./..x@rotated`. So a saved game
 * holds its own patterns, and does not depend on the gallery.
 */
export function readPattern(format: Format, text: string): Result<Pattern> {
  const parts: Part[] = [];
  for (const typed of text.split(',')) {
    const part = typed.includes('/') ? readDrawing(format, typed) : readName(format, typed.toLowerCase());
    if (!part.ok) return part;
    if (!parts.some((known) => known.text === part.value.text)) parts.push(part.value);
  }
  const joined = parts.map((part) => part.text).join(',');
  return ok({
    text: joined,
    title: patternTitle(joined).message,
    shapes: parts.flatMap((part) => part.shapes),
  });
}

/** The drawing of a shape, as `readPattern` takes it. */
export function drawShape({ rows, columns }: Format, shape: Shape): string {
  const row = (index: number) =>
    Array.from({ length: columns }, (_, column) =>
      shape.includes(index * columns + column) ? 'x' : '.',
    ).join('');
  return Array.from({ length: rows }, (_, index) => row(index)).join('/');
}

function readName(format: Format, typed: string): Result<Part> {
  const spelled = typed.trim().replace(/\s+/g, '-');
  const name = Object.hasOwn(ALIASES, spelled) ? (ALIASES[spelled] ?? spelled) : spelled;
  const shapes = namedPattern(name)?.shapes(format) ?? [];
  if (shapes.length > 0) return ok({ text: name, shapes });
  return refuse(
    'bad-pattern',
    msg(
      '{kind, select, words {{text} is not a pattern for {size}×{size} word cards.} other {{text} is not a pattern for {kind}-ball cards.}} Choose {choices}.',
      { kind: format.kind, size: format.rows, text: quoted(typed), choices: anyOf(patternNames(format)) },
    ),
  );
}

function readDrawing(format: Format, typed: string): Result<Part> {
  const { name, drawing, placement } = splitDrawing(typed);
  const rows = drawing.split('/');
  if (name && (format.kind === 90 || rows.length !== format.rows)) {
    return refuse(
      'bad-pattern',
      msg(
        'The pattern {name} is drawn for {size}×{size} cards, so it does not fit {format} cards. Choose another.',
        {
          name: quoted(name),
          size: rows.length,
          format: formatTitle(format),
        },
      ),
    );
  }
  if (format.kind === 90) {
    return refuse(
      'bad-pattern',
      msg('A drawn pattern needs a square card: 90-ball tickets differ in their blanks.'),
    );
  }
  const shape = where(format, (row, column) => rows[row]?.[column] === 'x');
  const text = drawShape(format, shape);
  if (text !== rows.join('/')) {
    const example = drawShape(
      format,
      where(format, (row, column) => row === column),
    );
    return refuse(
      'bad-pattern',
      msg('Draw {rows} rows of {columns} with x and . like this: {example}', {
        rows: format.rows,
        columns: format.columns,
        example,
      }),
    );
  }
  const shapes = placementsOf(format, shape, placement).filter((placed) =>
    placed.some((place) => place !== freeCellIndex(format)),
  );
  return shapes.length > 0
    ? ok({ text: joinDrawing({ name, drawing, placement }), shapes })
    : refuse('bad-pattern', msg('The pattern needs at least one square that is not free.'));
}
