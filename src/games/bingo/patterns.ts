import { ok, type Result, refuse } from '../../core/result.ts';
import { listed, quoted } from '../../core/text.ts';
import { type Format, formatName, freePlace } from './format.ts';

/** Places, counted along the rows from 0, that win when all are marked. */
export type Shape = readonly number[];

export interface Pattern {
  /** As the `pattern` option takes it. */
  readonly text: string;
  /** For people: "a line or four corners". */
  readonly title: string;
  /** Any one of these wins. */
  readonly shapes: readonly Shape[];
}

interface NamedPattern {
  readonly title: string;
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
  line: { title: 'a line', shapes: lines },
  'two-lines': {
    title: 'two lines',
    shapes: (format) =>
      lines(format).flatMap((first, index, all) =>
        all.slice(index + 1).map((second) => [...new Set([...first, ...second])]),
      ),
  },
  corners: {
    title: 'four corners',
    shapes: onSquare((row, column, last) => row % last === 0 && column % last === 0),
  },
  x: { title: 'an X', shapes: onSquare((row, column, last) => row === column || row + column === last) },
  plus: { title: 'a plus', shapes: onSquare((row, column, last) => row * 2 === last || column * 2 === last) },
  frame: {
    title: 'the frame',
    shapes: onSquare((row, column, last) => row % last === 0 || column % last === 0),
  },
  stamp: {
    title: 'a postage stamp',
    shapes: (format) =>
      [
        onSquare((row, column, last) => row < 2 && column > last - 2),
        onSquare((row, column) => row < 2 && column < 2),
        onSquare((row, column, last) => row > last - 2 && column < 2),
        onSquare((row, column, last) => row > last - 2 && column > last - 2),
      ].flatMap((corner) => corner(format)),
  },
  full: { title: 'a full house', shapes: (format) => [where(format, () => true)] },
};

const OTHER_NAMES: Readonly<Record<string, string>> = {
  'full-house': 'full',
  'postage-stamp': 'stamp',
  'four-corners': 'corners',
  row: 'line',
  'two-rows': 'two-lines',
};

/** The named patterns that fit a format. */
export function patternNames(format: Format): string[] {
  return Object.keys(NAMED).filter((name) => NAMED[name]?.shapes(format).length);
}

export function defaultPrizes({ kind }: Format): string[] {
  if (kind === 90) return ['line', 'two-lines', 'full'];
  return [kind === 25 ? 'line,corners' : kind === 30 ? 'full' : 'line'];
}

/** Reads names or drawings, with commas for "any of these". A drawing is rows of `x` and `.` between slashes. */
export function readPattern(format: Format, text: string): Result<Pattern> {
  const parts: Pattern[] = [];
  for (const typed of text.toLowerCase().split(',')) {
    const part = typed.includes('/') ? readDrawing(format, typed) : readName(format, typed);
    if (!part.ok) return part;
    if (!parts.some((known) => known.text === part.value.text)) parts.push(part.value);
  }
  return ok({
    text: parts.map((part) => part.text).join(','),
    title: listed(
      parts.map((part) => part.title),
      'or',
    ),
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

function readName(format: Format, typed: string): Result<Pattern> {
  const spelled = typed.trim().replace(/\s+/g, '-');
  const name = Object.hasOwn(OTHER_NAMES, spelled) ? (OTHER_NAMES[spelled] ?? spelled) : spelled;
  const named = Object.hasOwn(NAMED, name) ? NAMED[name] : undefined;
  const shapes = named?.shapes(format) ?? [];
  if (named && shapes.length > 0) return ok({ text: name, title: named.title, shapes });
  const choices = listed(patternNames(format), 'or');
  return refuse(
    'bad-pattern',
    `${quoted(typed)} is not a pattern for ${formatName(format)} cards. Choose ${choices}.`,
  );
}

function readDrawing(format: Format, typed: string): Result<Pattern> {
  if (format.kind === 90) {
    return refuse(
      'bad-pattern',
      'A drawn pattern needs a square card: 90-ball tickets differ in their blanks.',
    );
  }
  const rows = typed.replace(/\s/g, '').split('/');
  const shape = where(format, (row, column) => rows[row]?.[column] === 'x');
  const text = drawShape(format, shape);
  if (text !== rows.join('/')) {
    const example = drawShape(
      format,
      where(format, (row, column) => row === column),
    );
    return refuse(
      'bad-pattern',
      `Draw ${format.rows} rows of ${format.columns} with x and . like this: ${example}`,
    );
  }
  return shape.some((place) => place !== freePlace(format))
    ? ok({ text, title: 'the drawn pattern', shapes: [shape] })
    : refuse('bad-pattern', 'The pattern needs at least one square that is not free.');
}
