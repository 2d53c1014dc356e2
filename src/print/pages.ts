import type { Format } from '../games/bingo/format.ts';
import { callerSheet } from './caller-sheet.ts';
import { cardRenderer } from './card-drawing.ts';
import { cellsIn, dividers, inset, type Mark, type Measure, type Size } from './drawing.ts';
import type { Paper, PerPage, PrintJob } from './job.ts';

const PAPER_SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};
/** Ten millimetres, which any printer can reach. */
const MARGIN = 28.5;

type Arrangement = readonly [columns: number, rows: number, turned?: 'landscape'];

/** Whichever way gives the largest print: tickets are long, and words need wide cells. */
const ARRANGEMENTS: Readonly<Record<'squares' | 'tickets' | 'words', Record<PerPage, Arrangement>>> = {
  squares: { 1: [1, 1], 2: [2, 1, 'landscape'], 4: [2, 2], 6: [2, 3] },
  tickets: { 1: [1, 1, 'landscape'], 2: [1, 2], 4: [1, 4], 6: [1, 6] },
  words: { 1: [1, 1, 'landscape'], 2: [1, 2], 4: [2, 2, 'landscape'], 6: [2, 3] },
};

/** A job's pages, each drawn only when it is asked for. */
export interface Pages extends Size {
  readonly count: number;
  /** `index` runs from 0. */
  draw(index: number): Mark[];
}

export function pagesOf(job: PrintJob, measure: Measure): Pages {
  const { series, from, count, perPage } = job;
  const [columns, rows, turned] = ARRANGEMENTS[familyOf(series.format)][perPage];
  const paper = PAPER_SIZES[job.paper];
  const size = turned ? { width: paper.height, height: paper.width } : paper;
  const page = { x: 0, y: 0, ...size };
  // Half of the gap between two cards, where the scissors go.
  const clearance = rows > 3 ? 6 : 12;
  const area = inset(page, MARGIN - clearance);
  const cuts = dividers(area, columns, rows, 'cut');
  const fitted = new Map();
  const renderers = cellsIn(area, columns, rows).map((slot) =>
    cardRenderer(job, inset(slot, clearance), measure, fitted),
  );
  const cardPages = Math.ceil(count / perPage);
  const sheet = job.callerSheet ? callerSheet(job, inset(page, MARGIN), measure) : undefined;

  return {
    ...size,
    count: cardPages + (sheet?.pages ?? 0),
    draw(index) {
      if (sheet && index >= cardPages) return sheet.draw(index - cardPages);
      const before = index * perPage;
      const cards = renderers
        .slice(0, count - before)
        .map((draw, slot) => draw(series.card(from + before + slot)));
      return (cuts as Mark[]).concat(...cards);
    },
  };
}

function familyOf({ kind }: Format): keyof typeof ARRANGEMENTS {
  return kind === 'words' ? 'words' : kind === 90 ? 'tickets' : 'squares';
}
