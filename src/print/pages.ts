import { callerSheet } from './caller-sheet.ts';
import { cardRenderer, type FittedBalls } from './card-drawing.ts';
import { cellsIn, dividers, inset, type Mark, type Measure } from './drawing.ts';
import type { PerPage, PrintedGame, PrintJob } from './job.ts';
import { mirrorWithin } from './mirror.ts';
import { MARGIN, PAPER_SIZES, type Pages } from './paper.ts';

type Arrangement = readonly [columns: number, rows: number, turned?: 'landscape'];
type Family = 'squares' | 'tickets' | 'words';

/** Whichever way gives the largest print: tickets are long, and words need wide cells. */
const ARRANGEMENTS: Readonly<Record<Family, Record<PerPage, Arrangement>>> = {
  squares: { 1: [1, 1], 2: [2, 1, 'landscape'], 4: [2, 2], 6: [2, 3] },
  tickets: { 1: [1, 1, 'landscape'], 2: [1, 2], 4: [1, 4], 6: [1, 6] },
  words: { 1: [1, 1, 'landscape'], 2: [1, 2], 4: [2, 2, 'landscape'], 6: [2, 3] },
};

/** The cards, book by book, and then the caller's sheet of each game. */
export function pagesOf(job: PrintJob, measure: Measure): Pages {
  const { games, from, count, perPage, title } = job;
  const [columns, rows, turned] = ARRANGEMENTS[familyOfJob(job)][perPage];
  const paper = PAPER_SIZES[job.paper];
  const size = turned ? { width: paper.height, height: paper.width } : paper;
  const page = { x: 0, y: 0, ...size };
  // Half of the gap between two cards, where the scissors go.
  const clearance = rows > 3 ? 6 : 12;
  const area = inset(page, MARGIN - clearance);
  const cuts: Mark[] = dividers(area, columns, rows, 'cut');
  const slots = cellsIn(area, columns, rows).map(
    (slot) => mirrorWithin(area)({ box: inset(slot, clearance) }).box,
  );
  const renderers = games.map((game) => {
    const fitted: FittedBalls = new Map();
    return slots.map((slot) => cardRenderer(job, game, slot, measure, fitted));
  });
  const slotsInBook =
    job.newPage && games.length > 1 ? Math.ceil(games.length / perPage) * perPage : games.length;
  const cardPages = Math.ceil((count * slotsInBook) / perPage);
  const sheets = job.callerSheet
    ? games.flatMap((game) => callerSheet(job, game, inset(page, MARGIN), measure))
    : [];

  function drawCard(place: number): Mark[] {
    const [book, game] = [Math.floor(place / slotsInBook), place % slotsInBook];
    const draw = book < count ? renderers[game]?.[place % perPage] : undefined;
    return draw?.(from + book) ?? [];
  }

  return {
    ...size,
    title,
    count: cardPages + sheets.length,
    draw: (index) =>
      sheets[index - cardPages]?.() ??
      cuts.concat(...slots.map((_, slot) => drawCard(index * perPage + slot))),
  };
}

/** Books that mix families take the arrangement that lies between the other two. */
function familyOfJob(job: PrintJob): Family {
  function familyOf({ series: { format, entries }, show = job.show }: PrintedGame): Family {
    if (format.kind !== 'words') return format.kind === 90 ? 'tickets' : 'squares';
    return show !== 'words' && entries.some(({ picture }) => picture) ? 'squares' : 'words';
  }
  const family = familyOf(job.games[0]);
  return job.games.every((game) => familyOf(game) === family) ? family : 'words';
}
