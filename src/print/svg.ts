// i18n-ignore-file: the strings are markup.
import { escapeUTF8 } from 'entities/escape';
import { anchorOf, type Label, rounded, type Shape, STYLES } from './drawing.ts';
import type { Pages } from './pages.ts';

export const FONT_FAMILY = 'Parlour Cards';

/** One page as markup. `data-room` is the width of a text that the device must find its own font for. */
export function pageSvg(pages: Pages, index: number, inFont: (text: string) => boolean): string {
  const marks = pages.draw(index).map((mark) => ('lines' in mark ? label(mark, inFont) : shape(mark)));
  const type = `font-family="'${FONT_FAMILY}', sans-serif" font-weight="600" text-rendering="geometricPrecision"`;
  return `<svg viewBox="0 0 ${pages.width} ${pages.height}" fill="#000" ${type}>${marks.join('')}</svg>`;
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
  const colour = `hsl(0 0% ${Math.round(grey * 100)}%)`;
  const dashes = dash ? ` stroke-dasharray="${dash}"` : '';
  const paint = weight
    ? `fill="none" stroke="${colour}" stroke-width="${weight}"${dashes}`
    : `fill="${colour}"`;
  if ('points' in mark) {
    return `<path d="M${mark.points.flat().map(rounded).join(' ')}${mark.points.length > 2 ? 'Z' : ''}" ${paint}/>`;
  }
  const sides = Object.entries(mark.box).map(([name, length]) => `${name}="${rounded(length)}"`);
  return `<rect ${sides.join(' ')} ${paint}/>`;
}

function label(mark: Label, inFont: (text: string) => boolean): string {
  const lines = mark.lines.map((text, line) => {
    const [x, y] = anchorOf(mark, line).map(rounded);
    const place = `x="${x}" y="${y}" font-size="${rounded(mark.size)}" text-anchor="${mark.align}"`;
    // Isolating a text lets it run in its own direction, while its anchor stays where it is.
    return inFont(text)
      ? `<text ${place}>${escapeUTF8(text)}</text>`
      : `<text ${place} data-room="${rounded(mark.box.width)}">\u2068${escapeUTF8(text)}\u2069</text>`;
  });
  return lines.join('');
}
