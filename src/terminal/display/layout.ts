import stringWidth from 'fast-string-width';
import { characters } from '../../words/letters.ts';

/** Lines that are laid out together. They may hold colour codes. */
export type Block = readonly string[];

// biome-ignore lint/suspicious/noControlCharactersInRegex: it matches the colour codes
const COLOUR_CODES = /(\u001B\[[0-9;]*m)/g;
const NO_COLOUR = '\u001B[0m';
const ONE_COLUMN_EACH = /^[ -~\u00AE-\u024F…\u2500-\u259F·]*$/;

/** The columns that text takes in a terminal. */
export function width(text: string): number {
  const bare = text.replace(COLOUR_CODES, '');
  // The general measure loads Unicode tables, which would slow the first screen.
  return ONE_COLUMN_EACH.test(bare) ? bare.length : stringWidth(bare);
}

export function widest(block: Block): number {
  return block.reduce((most, line) => Math.max(most, width(line)), 0);
}

export function padEnd(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - width(text)));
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

export function beside(blocks: readonly Block[], gap = 2): string[] {
  const widths = blocks.map(widest);
  return Array.from({ length: Math.max(0, ...blocks.map(({ length }) => length)) }, (_, row) =>
    blocks
      .map((block, index) => padEnd(block[row] ?? '', widths[index] ?? 0))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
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
