import { type Line, withoutEmphasis } from './lines.ts';
import { most, type Row, type Table } from './table.ts';
import { headingText, isHeading } from './titles.ts';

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
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/)
    .map((cell) => withoutEmphasis(cell.trim().replaceAll('\\|', '|')).replace(/<br ?\/?>/gi, ' '));
  return { line, text, cells, fault: body.includes('|') ? undefined : 'is outside the table' };
}

/** The row above a rule is a header, in the first table and in any that follow it. */
export function markdownTable(lines: readonly Line[], header: boolean | undefined): Table {
  const isHeader = (index: number) => header !== false && isRule(lines[index + 1]);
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
