import stringWidth from 'fast-string-width';
import { withoutIsolates } from '../../i18n/direction.ts';
import { characters } from '../../words/letters.ts';
import { canDraw } from '../output.ts';

/** Lines that are laid out together. They may hold colour codes. */
export type Block = readonly string[];

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches the colour codes
const COLOUR_CODES = /(\u001B\[[0-9;]*m)/g;
const NO_COLOUR = '\u001B[0m';
const ONE_COLUMN_EACH =
  /^[ -~\u00A0-\u00AC\u00AE-\u024F\u060C\u061B\u061F-\u064A\u2010-\u2027\u202F\u2500-\u259F\u2800]*$/;
const RIGHT_TO_LEFT = /[\u0590-\u06FF]/;
// The blank Braille pattern looks like a space, but Unicode counts it as a left-to-right letter.
const LEFT_TO_RIGHT_SPACE = '\u2800';

/** The columns that text takes in a terminal. */
export function width(text: string): number {
  const bare = withoutIsolates(text).replace(COLOUR_CODES, '');
  // The general measure loads Unicode tables, which would slow the first screen.
  return ONE_COLUMN_EACH.test(bare) ? bare.length : stringWidth(bare);
}

export function widest(block: Block): number {
  return block.reduce((most, line) => Math.max(most, width(line)), 0);
}

export function padEnd(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - width(text)));
}

export function padStart(text: string, columns: number): string {
  return ' '.repeat(Math.max(0, columns - width(text))) + text;
}

export function centre(text: string, columns: number): string {
  return padEnd(' '.repeat(Math.max(0, Math.floor((columns - width(text)) / 2))) + text, columns);
}

/**
 * Breaks between words, and inside any word that is longer than a line. Each line carries its own colours.
 * The libraries for this build an `Intl.Segmenter` as they load, which takes a tenth of the command's start.
 */
export function wrap(text: string, columns: number): string[] {
  if (width(text) <= columns) return [text];
  const pieces = (word: string) =>
    word.split(COLOUR_CODES).flatMap((part, index) => (index % 2 === 1 ? part : characters(part)));
  const words = text
    .split(' ')
    .flatMap((word) => (width(word) > columns ? fill(pieces(word), columns, '') : word));
  let colours = '';
  return fill(words, columns).map((line) => {
    const opened = colours + line;
    colours += line.match(COLOUR_CODES)?.join('') ?? '';
    return colours ? opened + NO_COLOUR : opened;
  });
}

/** Fills lines with whole items. */
export function fill(items: readonly string[], columns: number, gap = ' '): string[] {
  const blocks = items.map((item) => [item]);
  return packRows(blocks, columns, gap.length).map((row) => row.join(gap));
}

/** A terminal that reorders right-to-left text would swap such a cell with the next, if only spaces parted them. */
function gapAfter(cell: string, gap: number): string {
  return gap > 0 && RIGHT_TO_LEFT.test(cell) && canDraw() ? LEFT_TO_RIGHT_SPACE.padEnd(gap) : ' '.repeat(gap);
}

export function beside(blocks: readonly Block[], gap = 2): string[] {
  const widths = blocks.map(widest);
  return Array.from({ length: Math.max(0, ...blocks.map(({ length }) => length)) }, (_, row) =>
    blocks
      .map((block, index) => padEnd(block[row] ?? '', widths[index] ?? 0))
      .reduceRight((rest, cell) => (rest.trim() ? cell + gapAfter(cell, gap) + rest : cell), '')
      .trimEnd(),
  );
}

/** Pads the cells of a column on their left. */
export function alignRight(column: Block): string[] {
  const columns = widest(column);
  return column.map((cell) => padStart(cell, columns));
}

/** Sets blocks side by side, and goes on underneath when the width is used up. */
export function flow(blocks: readonly Block[], columns: number, gap = 2): string[] {
  return packRows(blocks, columns, gap).flatMap((row) => beside(row, gap));
}

/** One under another, with an empty line between those that have any lines. */
export function stack(...blocks: readonly Block[]): string[] {
  return blocks
    .filter(({ length }) => length > 0)
    .flatMap((block, index) => (index ? ['', ...block] : block));
}

/** The first of the layouts that fits, or else the last. */
export function firstFitting(rows: number, ...layouts: readonly (() => string[])[]): string[] {
  let lines: string[] = [];
  for (const layout of layouts) {
    lines = layout();
    if (lines.length <= rows) break;
  }
  return lines;
}

function packRows(blocks: readonly Block[], columns: number, gap: number): Block[][] {
  const filled: Block[][] = [];
  let used = 0;
  for (const block of blocks) {
    const row = filled.at(-1);
    const needed = widest(block);
    if (row && used + gap + needed <= columns) {
      row.push(block);
      used += gap + needed;
    } else {
      filled.push([block]);
      used = needed;
    }
  }
  return filled;
}
