import { type Random, sample, shuffled } from '../../core/random.ts';
import { type Format, freePlace, laneRange, NUMBERS_IN_TICKET_ROW, TICKETS_IN_STRIP } from './format.ts';

// Printed cards outlive releases, so nothing here may change how it draws. Test vectors hold it still.

/** A card's places along its rows: a ball's number from 1, or 0 where there is none. */
export type Layout = readonly number[];

/** The next cards of a series: a strip of six in 90-ball, otherwise one. */
export function drawLayouts(format: Format, random: Random): Layout[] {
  if (format.kind === 90) return drawStrip(format, random);
  const layout = format.kind === 'words' ? drawWords(format, random) : drawLanes(format, random);
  return [layout.map((ball, place) => (place === freePlace(format) ? 0 : ball))];
}

function drawWords(format: Format, random: Random): number[] {
  const places = format.rows * format.columns;
  const balls = sample(format.balls, places - Number(format.freeCentre), random).map((index) => index + 1);
  return format.freeCentre ? balls.toSpliced(freePlace(format), 0, 0) : balls;
}

function drawLane(format: Format, lane: number, count: number, random: Random): number[] {
  const { first, last } = laneRange(format, lane);
  return sample(last - first + 1, count, random).map((offset) => first + offset);
}

function drawLanes(format: Format, random: Random): number[] {
  const lanes = Array.from({ length: format.columns }, (_, lane) =>
    drawLane(format, lane, format.rows, random),
  );
  return format.kind === 25 ? lanes.flat() : lanes.flatMap((_, row) => lanes.map((lane) => lane[row] ?? 0));
}

/** A ticket in the making: its numbers by column. */
type Ticket = number[][];

function drawStrip(format: Format, random: Random): Layout[] {
  for (;;) {
    const tickets = shareOutNumbers(format, random);
    if (tickets) return tickets.map((ticket) => arrangeTicket(format, ticket, random));
  }
}

/** Gives each ticket one to three numbers of each column and 15 in all, or fails at a dead end. */
function shareOutNumbers(format: Format, random: Random): Ticket[] | undefined {
  const spare = format.rows * NUMBERS_IN_TICKET_ROW - format.columns;
  const tickets = Array.from({ length: TICKETS_IN_STRIP }, () => ({ columns: [] as Ticket, spare }));
  for (const column of sample(format.columns, format.columns, random)) {
    const { first, last } = laneRange(format, column);
    const numbers = drawLane(format, column, last - first + 1, random);
    for (const ticket of tickets) ticket.columns[column] = numbers.splice(0, 1);
    for (const number of numbers) {
      // A ticket's chance follows its need, which makes dead ends rare.
      const open = tickets.filter((ticket) => ticket.columns[column]?.length !== format.rows);
      const need = open.reduce((sum, ticket) => sum + ticket.spare, 0);
      if (need === 0) return undefined;
      let lot = random.below(need);
      for (const ticket of open) {
        lot -= ticket.spare;
        if (lot >= 0) continue;
        ticket.columns[column]?.push(number);
        ticket.spare--;
        break;
      }
    }
  }
  return tickets.map((ticket) => ticket.columns);
}

/** Each column takes the rows with most room left, which always ends with five in every row. */
function arrangeTicket(format: Format, ticket: Ticket, random: Random): Layout {
  const layout = new Array<number>(format.rows * format.columns).fill(0);
  const rows = Array.from({ length: format.rows }, (_, index) => ({ index, used: 0 }));
  for (const column of sample(format.columns, format.columns, random)) {
    const numbers = (ticket[column] ?? []).sort((a, b) => a - b);
    const roomiest = shuffled(rows, random).sort((a, b) => a.used - b.used);
    const chosen = roomiest.slice(0, numbers.length).sort((a, b) => a.index - b.index);
    chosen.forEach((row, depth) => {
      layout[row.index * format.columns + column] = numbers[depth] ?? 0;
      row.used++;
    });
  }
  return layout;
}
