// A page is laid out once, as marks, and then written as PDF or SVG. Lengths are in points from the top left.
import { needsBidi } from './direction.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Size {
  readonly x: number;
  readonly y: number;
}

export type Point = readonly [x: number, y: number];

/** `grey` runs from 0 for black to 1 for white. A style with no `weight` fills its shape. */
interface Style {
  readonly grey: number;
  readonly weight?: number;
  readonly dash?: number;
}

const STYLE_TABLE = {
  frame: { grey: 0, weight: 1.6 },
  rule: { grey: 0, weight: 0.7 },
  cut: { grey: 0.6, weight: 0.5, dash: 4 },
  hairline: { grey: 0.6, weight: 0.4 },
  shade: { grey: 0.92 },
  emblem: { grey: 0.45 },
} as const;

export type StyleName = keyof typeof STYLE_TABLE;
export const STYLES: Readonly<Record<StyleName, Style>> = STYLE_TABLE;

/** A box, a line between two points, or the closed outline of more. `colour`, as #rrggbb, replaces the style's grey. */
export type Shape = { readonly style: StyleName; readonly colour?: string | undefined } & (
  | { readonly box: Box }
  | { readonly points: readonly Point[] }
);

export interface Label {
  /** From the top down. */
  readonly lines: readonly string[];
  /** The text as it is spelled, where its lines have hyphens added. */
  readonly spelled?: string | undefined;
  readonly size: number;
  readonly box: Box;
  readonly align: 'start' | 'middle' | 'end';
}

/** A PNG, a JPEG or one of the built-in SVG pictures. Writers know an image by its identity, and embed it once. */
export interface PrintImage {
  readonly type: string;
  readonly bytes: Uint8Array;
}

/** An image in the middle of a box, as large as fits. */
export interface PlacedImage {
  readonly image: PrintImage;
  readonly box: Box;
}

export type Mark = Shape | Label | PlacedImage;

/** The width of a text at a size of one point. */
export type Measure = (text: string) => number;

export const LINE_HEIGHT = 1.22;
/** Half the height of the font's capitals, so that digits stand in the very middle of a cell. */
const BASELINE_DROP = 0.357;
/** Many Arabic letters reach far below the baseline. */
const ARABIC_BASELINE_DROP = 0.24;

/** Where a line of a label stands: its anchor across, and its baseline. */
export function anchorOf({ lines, size, box, align }: Label, line: number): Point {
  const across = align === 'start' ? 0 : align === 'middle' ? box.width / 2 : box.width;
  const down =
    (line - (lines.length - 1) / 2) * LINE_HEIGHT +
    (lines.some(needsBidi) ? ARABIC_BASELINE_DROP : BASELINE_DROP);
  return [box.x + across, box.y + box.height / 2 + down * size];
}

export function outline(box: Box, style: StyleName, colour?: string): Shape {
  return { box, style, colour };
}

export function segment(from: Point, to: Point, style: StyleName): Shape {
  return { points: [from, to], style };
}

export function inset({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** The part of a box between two shares of its width. */
export function span(box: Box, from: number, to: number): Box {
  return { ...box, x: box.x + box.width * from, width: box.width * (to - from) };
}

/** The part of a box between two shares of its height. */
export function band(box: Box, from: number, to: number): Box {
  return { ...box, y: box.y + box.height * from, height: box.height * (to - from) };
}

/** Equal cells, along the rows. */
export function cellsIn(box: Box, columns: number, rows: number): Box[] {
  const [width, height] = [box.width / columns, box.height / rows];
  return Array.from({ length: columns * rows }, (_, place) => ({
    x: box.x + (place % columns) * width,
    y: box.y + Math.floor(place / columns) * height,
    width,
    height,
  }));
}

/** The lines between those cells. */
export function dividers(
  { x, y, width, height }: Box,
  columns: number,
  rows: number,
  style: StyleName,
): Shape[] {
  const steps = (count: number) => Array.from({ length: count - 1 }, (_, index) => (index + 1) / count);
  return [
    ...steps(columns).map((share) => segment([x + width * share, y], [x + width * share, y + height], style)),
    ...steps(rows).map((share) => segment([x, y + height * share], [x + width, y + height * share], style)),
  ];
}

/** A tenth of a point is finer than a printer's dot. */
export function rounded(length: number): number {
  return Math.round(length * 10) / 10;
}
