import { COLOUR_TABLE, type Colour } from '../games/bingo/colours.ts';
import { t } from '../i18n/messages.ts';
import { titleLabel } from './card-drawing.ts';
import { type Box, inset, LINE_HEIGHT, type Mark, type Measure, outline, segment, span } from './drawing.ts';
import { fitLine, wrapText } from './fit.ts';
import { logoFromDataUrl } from './images.ts';
import { mirrorWithin } from './mirror.ts';
import { MARGIN, PAPER_SIZES, type Pages, type Paper } from './paper.ts';

/** A document of headings, text and tables, such as a running order. */
export interface Report {
  readonly title: string;
  /** A data address of a PNG or JPEG. */
  readonly logo?: string | undefined;
  readonly note?: string | undefined;
  readonly sections: readonly ReportSection[];
}

export interface ReportSection {
  readonly heading?: string | undefined;
  readonly colour?: Colour | undefined;
  /** The table's headings. */
  readonly columns?: readonly string[] | undefined;
  /** The columns' relative widths. They are equal by default. */
  readonly widths?: readonly number[] | undefined;
  readonly rows?: readonly (readonly string[])[] | undefined;
  /** After the table. A line break starts a paragraph. */
  readonly text?: string | undefined;
}

/** A part that is never split between pages. */
interface Block {
  readonly height: number;
  readonly staysWithNext?: boolean;
  draw(box: Box): Mark[];
}

const SIZES = { heading: 14, body: 11, small: 9 };
const TITLE_HEIGHT = 48;
const FOOT_HEIGHT = 20;
const SECTION_GAP = 12;
const PADDING = 4;

export function reportPages(report: Report, paper: Paper, measure: Measure): Pages {
  const size = PAPER_SIZES[paper];
  const area = inset({ x: 0, y: 0, ...size }, MARGIN * 1.5);
  const foot = { ...area, y: area.y + area.height - 11, height: 11 };
  const blocks = [
    titleBlock(report, measure),
    ...paragraphs(report.note, area.width, measure),
    ...report.sections.flatMap((section) => sectionBlocks(section, area.width, measure)),
  ];
  const pages: Mark[][] = [];
  let y = Infinity;
  blocks.forEach((block, index) => {
    let needed = block.height;
    for (let next = index; blocks[next]?.staysWithNext; next++) needed += blocks[next + 1]?.height ?? 0;
    if (y + needed > area.y + area.height - FOOT_HEIGHT) {
      pages.push([]);
      y = area.y;
    }
    pages.at(-1)?.push(...block.draw({ ...area, y, height: block.height }));
    y += block.height;
  });
  const footer = (page: number) =>
    fitLine(t('Page {page, number} of {total, number}', { page, total: pages.length }), foot, 'end', measure);
  return {
    ...size,
    title: report.title,
    count: pages.length,
    draw: (index) => [...(pages[index] ?? []), footer(index + 1)].map(mirrorWithin(area)),
  };
}

function titleBlock({ title, logo: url }: Report, measure: Measure): Block {
  const logo = url ? logoFromDataUrl(url) : undefined;
  return {
    height: TITLE_HEIGHT + PADDING,
    draw(box) {
      const row = { ...box, height: TITLE_HEIGHT };
      if (!logo?.ok) return [titleLabel(title, inset(row, 0, 9), measure)];
      const share = (TITLE_HEIGHT * Math.min(logo.value.aspect, 3)) / box.width;
      return [
        { image: logo.value, box: span(row, 1 - share, 1) },
        titleLabel(title, span(inset(row, 0, 9), 0, 0.98 - share), measure),
      ];
    },
  };
}

function sectionBlocks(
  { heading, colour, columns, widths, rows = [], text }: ReportSection,
  width: number,
  measure: Measure,
): Block[] {
  const weights = widths ?? (columns ?? rows[0] ?? []).map(() => 1);
  const shares = columnShares(weights, columns ?? [], width, measure);
  const row = (cells: readonly string[], size: number) => rowBlock(cells, shares, size, width, measure);
  const blocks: Block[] = [{ height: SECTION_GAP, staysWithNext: true, draw: () => [] }];
  if (heading) {
    const { height, draw } = rowBlock([heading], [1], SIZES.heading, width, measure);
    const fill = (box: Box) => outline(box, 'shade', colour && COLOUR_TABLE[colour].tint);
    blocks.push({
      height,
      staysWithNext: rows.length > 0 || !!text,
      draw: (box) => [fill(box), ...draw(box)],
    });
  }
  if (columns && rows.length > 0) blocks.push({ ...row(columns, SIZES.small), staysWithNext: true });
  return [...blocks, ...rows.map((cells) => row(cells, SIZES.body)), ...paragraphs(text, width, measure)];
}

/** Shares of the width by weight. A column too narrow for a word of its heading takes room from the others. */
function columnShares(
  weights: readonly number[],
  headings: readonly string[],
  width: number,
  measure: Measure,
): number[] {
  const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
  const least = weights.map((_, column) => {
    const longest = Math.max(...(headings[column] ?? '').split(' ').map(measure));
    return (longest * SIZES.small + 2 * PADDING + 1) / width;
  });
  const wanted = weights.map((weight, column) => Math.max(weight / sum(weights), least[column] ?? 0));
  const spare = wanted.map((share, column) => share - (least[column] ?? 0));
  const excess = sum(wanted) - 1;
  if (excess >= sum(spare)) return wanted.map((share) => share / sum(wanted));
  return wanted.map((share, column) => share - (excess * (spare[column] ?? 0)) / sum(spare));
}

function rowBlock(
  cells: readonly string[],
  shares: readonly number[],
  size: number,
  width: number,
  measure: Measure,
): Block {
  const wrapped = shares.map((share, column) =>
    wrapText(cells[column] ?? '', share * width - 2 * PADDING, size, measure),
  );
  const heightOf = (lines: readonly string[]) => lines.length * size * LINE_HEIGHT;
  return {
    height: Math.max(0, ...wrapped.map(heightOf)) + 2 * PADDING,
    draw(box) {
      let start = 0;
      const labels = wrapped.map((lines, column): Mark => {
        const end = start + (shares[column] ?? 0);
        const cell = inset(span(box, start, end), PADDING);
        start = end;
        return { lines, size, box: { ...cell, height: heightOf(lines) }, align: 'start' };
      });
      const bottom = box.y + box.height;
      return [...labels, segment([box.x, bottom], [box.x + box.width, bottom], 'hairline')];
    },
  };
}

function paragraphs(text: string | undefined, width: number, measure: Measure): Block[] {
  const size = SIZES.body;
  const lines = (text?.split('\n') ?? []).flatMap((part) =>
    wrapText(part, width - 2 * PADDING, size, measure),
  );
  return lines.map((line) => ({
    height: size * 1.6,
    draw: (box) => [{ lines: [line], size, box: inset(box, PADDING, 0), align: 'start' }],
  }));
}
