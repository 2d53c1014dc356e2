import { ballsOf, type Card } from '../games/bingo/card.ts';
import { type Ball, type Format, freeCellIndex } from '../games/bingo/format.ts';
import { t } from '../i18n/messages.ts';
import {
  type Box,
  cellsIn,
  dividers,
  inset,
  type Label,
  type Mark,
  type Measure,
  outline,
  type Point,
  segment,
  span,
} from './drawing.ts';
import { type Fitted, fitLine, fitText } from './fit.ts';
import type { PrintJob } from './job.ts';

/** The height of the lines above and below the grid, as a share of the root of a card's area. */
const BAND_SHARE = 0.052;
const MIN_BAND_HEIGHT = 13;
const MAX_CELL_ASPECT = 1.6;

/** Gives the drawing of any card of the job in one place on the page. */
export function cardRenderer(job: PrintJob, box: Box, measure: Measure, fitted: Map<Ball, Fitted>) {
  const { format } = job.series;
  const { head, letters, grid, foot } = partsOf(format, box);
  const cells = cellsIn(grid, format.columns, format.rows);
  const rooms = cells.map((cell) => inset(cell, Math.max(2.5, cell.width * 0.05), cell.height * 0.06));
  const shades = cells.map((cell) => outline(cell, 'shade'));
  const free = cells[freeCellIndex(format)];
  const template: Mark[] = [
    ...dividers(grid, format.columns, format.rows, 'rule'),
    outline(grid, 'frame'),
    titleLabel(job.title, span(head, 0, 0.72), measure),
    ...cellsIn(letters, format.columns, letters.height > 0 ? 1 : 0).map((cell, column) =>
      fitLine('BINGO'.charAt(column), cell, 'middle', measure),
    ),
    ...(free ? freeSquare(free, measure) : []),
    ...nameLine(span(foot, 0, format.kind === 'words' ? 0.5 : 0.56), measure),
  ];
  const numberBox = span(inset(head, 0, head.height * 0.08), 0.74, 1);
  const idBox = span(foot, format.kind === 'words' ? 0.54 : 0.6, 1);

  function ballLabel(ball: Ball, room: Box): Label {
    let fit = fitted.get(ball);
    if (!fit) {
      fit = fitText(String(ball), room, largestIn(room, format, measure), measure);
      fitted.set(ball, fit);
    }
    return { lines: fit.lines, size: fit.size, spelled: fit.spelled, box: room, align: 'middle' };
  }

  return (card: Card): Mark[] => {
    const balls = ballsOf(format, card);
    const shaded = shades.filter((_, place) => balls[place] === null);
    const marks: Mark[] = [
      ...shaded,
      ...template,
      fitLine(t('Card {number}', { number: card.number }), numberBox, 'end', measure),
    ];
    balls.forEach((ball, place) => {
      if (ball !== null) marks.push(ballLabel(ball, rooms[place] as Box));
    });
    marks.push(fitLine(card.id ?? '', idBox, 'end', measure));
    return marks;
  };
}

/** From the top down. A card that would be stretched too tall stands in the middle of its box. */
function partsOf(format: Format, box: Box): Record<'head' | 'letters' | 'grid' | 'foot', Box> {
  const band = Math.max(MIN_BAND_HEIGHT, Math.sqrt(box.width * box.height) * BAND_SHARE);
  const [head, gap, foot] = [band * 1.2, band * 0.25, band * 0.85];
  const around = head + foot + 2 * gap;
  const letterRows = format.kind === 75 ? 0.62 : 0;
  const row = Math.min(
    (box.height - around) / (format.rows + letterRows),
    (box.width / format.columns) * MAX_CELL_ASPECT,
  );
  let y = box.y + (box.height - around - row * (format.rows + letterRows)) / 2;
  const next = (height: number, after = 0): Box => {
    y += height + after;
    return { ...box, y: y - height - after, height };
  };
  return {
    head: next(head, gap),
    letters: next(row * letterRows),
    grid: next(row * format.rows, gap),
    foot: next(foot),
  };
}

/** All numbers are one size. Words are held back, so that short and long ones style like one family. */
function largestIn(room: Box, { kind }: Format, measure: Measure): number {
  return kind === 'words'
    ? Math.min(room.height * 0.4, room.width * 0.22)
    : Math.min(room.height * 0.8, (room.width * 0.86) / measure('88'));
}

export function titleLabel(title: string, box: Box, measure: Measure): Label {
  const { size } = fitLine('I', box, 'start', measure);
  return {
    ...fitText(title, { width: box.width, height: box.height + 0.01 }, size, measure),
    box,
    align: 'start',
  };
}

function nameLine(box: Box, measure: Measure): Mark[] {
  const name = t('Name');
  const label = fitLine(name, inset(box, 0, box.height * 0.08), 'start', measure);
  const y = box.y + box.height * 0.9;
  return [label, segment([box.x + measure(`${name} `) * label.size, y], [box.x + box.width, y], 'rule')];
}

/** The star tells the free square from the word "free". */
function freeSquare({ x, y, width, height }: Box, measure: Measure): Mark[] {
  const side = Math.min(width, height);
  const [middle, centre] = [x + width / 2, y + height / 2];
  const points = Array.from({ length: 10 }, (_, corner): Point => {
    const reach = side * (corner % 2 === 0 ? 0.26 : 0.11);
    const angle = (corner * Math.PI) / 5;
    return [middle + reach * Math.sin(angle), centre - side * 0.11 - reach * Math.cos(angle)];
  });
  const caption = { x, y: centre + side * 0.14, width, height: side * 0.26 };
  return [{ points, style: 'emblem' }, fitLine(t('FREE', {}, 'the free square'), caption, 'middle', measure)];
}
