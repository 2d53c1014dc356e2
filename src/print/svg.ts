// i18n-ignore-file: the strings are markup.
import { base64 } from '@scure/base';
import { escapeUTF8 } from 'entities/escape';
import { ARABIC_RANGES, needsBidi } from './direction.ts';
import {
  anchorOf,
  type Box,
  type Label,
  type Mark,
  type PlacedImage,
  type PrintImage,
  rounded,
  type Shape,
  STYLES,
} from './drawing.ts';
import type { Pages } from './paper.ts';

export const FONT_FAMILY = 'Parlour Cards';
/** The `unicode-range` of the family's Arabic font: its blocks, and the two joining controls. */
export const ARABIC_UNICODE_RANGE = `${ARABIC_RANGES}\u200C-\u200D`.replace(
  /(.)-(.)/g,
  (_, first: string, last: string, at: number) => `${at ? ',' : ''}U+${hex(first)}-${hex(last)}`,
);

function hex(letter: string): string {
  return letter.charCodeAt(0).toString(16);
}

/**
 * Gives a function that writes a page as markup. An image is defined on the first page that shows it, under an id
 * that starts with `idPrefix`. `data-room` is the width of a text that the device must find its own font for.
 */
export function svgWriter(
  pages: Pages,
  inFont: (text: string) => boolean,
  idPrefix: string,
): (index: number) => string {
  const ids = new Map<PrintImage, string>();
  // Anchors are left and right, also in a page that runs right to left.
  const type = `direction="ltr" font-family="'${FONT_FAMILY}', sans-serif" font-weight="600" text-rendering="geometricPrecision"`;

  function placed({ image, box }: PlacedImage): string {
    const known = ids.get(image);
    const id = known ?? `${idPrefix}${ids.size}`;
    ids.set(image, id);
    return `${known ? '' : symbol(image, id)}<use href="#${id}" ${sidesOf(box)}/>`;
  }

  const write = (mark: Mark) =>
    'lines' in mark ? label(mark, inFont) : 'image' in mark ? placed(mark) : shape(mark);
  return (index) =>
    `<svg viewBox="0 0 ${pages.width} ${pages.height}" fill="#000" ${type}>${pages.draw(index).map(write).join('')}</svg>`;
}

function symbol({ type, bytes }: PrintImage, id: string): string {
  if (type !== 'image/svg+xml') {
    return `<symbol id="${id}"><image width="100%" height="100%" href="data:${type};base64,${base64.encode(bytes)}"/></symbol>`;
  }
  // Only built-in pictures are SVG. Inline, they are ready at once and print as vectors. Their own ids are made unique.
  const svg = new TextDecoder().decode(bytes).replace(/ id="|href="#|url\(#/g, `$&${id}-`);
  const [, viewBox = '', body = ''] = /viewBox="([^"]*)"[^>]*>(.*)<\/svg>/s.exec(svg) ?? [];
  return `<symbol id="${id}" viewBox="${viewBox}">${body}</symbol>`;
}

function sidesOf({ x, y, width, height }: Box): string {
  return `x="${rounded(x)}" y="${rounded(y)}" width="${rounded(width)}" height="${rounded(height)}"`;
}

/** Prints each drawing inside `parent` on a sheet of its own. */
export function printStyle({ width, height }: Pages, parent: string): string {
  // A drawing of the paper's full height may be rounded up, and spill onto a blank sheet.
  return `@page { size: ${width}pt ${height}pt; margin: 0 }
${parent} > svg { display: block; width: ${width}pt; height: ${height - 2}pt; background: #fff }
${parent} > svg + svg { break-before: page }`;
}

function shape(mark: Shape): string {
  const { grey, weight, dash } = STYLES[mark.style];
  const colour = mark.colour ?? `hsl(0 0% ${Math.round(grey * 100)}%)`;
  const dashes = dash ? ` stroke-dasharray="${dash}"` : '';
  const paint = weight
    ? `fill="none" stroke="${colour}" stroke-width="${weight}"${dashes}`
    : `fill="${colour}"`;
  if ('points' in mark) {
    return `<path d="M${mark.points.flat().map(rounded).join(' ')}${mark.points.length > 2 ? 'Z' : ''}" ${paint}/>`;
  }
  return `<rect ${sidesOf(mark.box)} ${paint}/>`;
}

function label(mark: Label, inFont: (text: string) => boolean): string {
  const lines = mark.lines.map((text, line) => {
    const [x, y] = anchorOf(mark, line).map(rounded);
    const place = `x="${x}" y="${y}" font-size="${rounded(mark.size)}" text-anchor="${mark.align}"`;
    // Isolating a text lets it run in its own direction, while its anchor stays where it is.
    return inFont(text) && !needsBidi(text)
      ? `<text ${place}>${escapeUTF8(text)}</text>`
      : `<text ${place} data-room="${rounded(mark.box.width)}">\u2068${escapeUTF8(text)}\u2069</text>`;
  });
  return lines.join('');
}
