import { most, type Row, type Table } from '../table.ts';
import type { ReadOptions } from '../word-list.ts';
import { type Line, withoutEmphasis } from './lines.ts';
import { headingText, isHeading } from './outline.ts';

function isRule(line: Line | undefined): boolean {
  return (
    line !== undefined && /^[-|: ]+$/.test(line.body) && line.body.includes('|') && line.body.includes('-')
  );
}

export function isMarkdownTable(lines: readonly Line[]): boolean {
  return (
    lines.slice(1, 20).some((line) => isRule(line) && /--|^\|/.test(line.body)) ||
    most(lines, ({ body }) => body.startsWith('|') && body.endsWith('|'))
  );
}

function rowOf({ line, text, body }: Line): Row {
  const cells = body
    // A line has no line break, so one can stand in for an escaped bar.
    .replaceAll('\\|', '\n')
    .replace(/^\||\|$/g, '')
    .split('|')
    .map((cell) => withoutEmphasis(cell.replaceAll('\n', '|').trim()).replace(/<br ?\/?>/gi, ' '));
  return { line, text, cells, fault: body.includes('|') ? undefined : 'outside-table' };
}

/** The row above a rule is a header, in the first table and in any that follow it. */
export function markdownTable(lines: readonly Line[], { header, startRow }: ReadOptions): Table {
  const isHeader = (index: number) =>
    header !== false && lines[index]?.line !== startRow && isRule(lines[index + 1]);
  const [first] = lines;
  const titled = first !== undefined && !first.body.includes('|');
  const labels = lines.find((_, index) => isHeader(index));
  const rows = lines
    .filter(
      (line, index) => !isRule(line) && !isHeader(index) && !isHeading(line.body) && !(titled && index === 0),
    )
    .map(rowOf);
  return {
    rows,
    title: titled ? headingText(first.body) : undefined,
    ...(labels && { labels: rowOf(labels).cells }),
  };
}
