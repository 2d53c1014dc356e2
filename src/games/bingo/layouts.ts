import { type Random, sample } from '../../core/random.ts';
import { type Format, freeCellIndex, laneRange, NUMBERS_IN_TICKET_ROW, TICKETS_IN_STRIP } from './format.ts';

// Printed cards outlive releases, so the order of random draws here must never change. Test vectors check it.

/** A card's places along its rows: a ball's number from 1, or 0 where there is none. */
export type Layout = readonly number[];

/** The next cards of a series: a strip of six in 90-ball, otherwise one. */
export function drawLayouts(format: Format, random: Random): Layout[] {
  if (format.kind === 90) return drawStrip(format, random);
  const layout = format.kind === 'words' ? drawWords(format, random) : drawLanes(format, random);
  return [layout.map((ball, place) => (place === freeCellIndex(format) ? 0 : ball))];
}

function drawWords(format: Format, random: Random): number[] {
  const places = format.rows * format.columns;
  const balls = sample(format.balls, places - Number(format.freeCentre), random).map((index) => index + 1);
  return format.freeCentre ? balls.toSpliced(freeCellIndex(format), 0, 0) : balls;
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

/** A ticket's numbers, by column. */
type Ticket = number[][];

function drawStrip(format: Format, random: Random): Layout[] {
  for (;;) {
    const tickets = distributeNumbers(format, random);
    if (tickets) return tickets.map((ticket) => arrangeTicket(format, ticket, random));
  }
}

/** Gives each ticket one to three numbers of each column and 15 in all, or fails at a dead end. */
function distributeNumbers(format: Format, random: Random): Ticket[] | undefined {
  const spare = format.rows * NUMBERS_IN_TICKET_ROW - format.columns;
  const tickets = Array.from({ length: TICKETS_IN_STRIP }, () => ({ columns: [] as Ticket, spare }));
  for (const column of sample(format.columns, format.columns, random)) {
    const { first, last } = laneRange(format, column);
    const numbers = drawLane(format, column, last - first + 1, random);
    for (const ticket of tickets) ticket.columns[column] = numbers.splice(0, 1);
    for (const number of numbers) {
      // A ticket's chance is proportional to the numbers it still needs, which makes dead ends rare.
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
function arrangeTicket({ rows, columns }: Format, ticket: Ticket, random: Random): Layout {
  const layout = new Array<number>(rows * columns).fill(0);
  const used = new Array<number>(rows).fill(0);
  for (const column of sample(columns, columns, random)) {
    const numbers = sortFew(ticket[column] ?? [], (number) => number);
    const emptiest = sortFew(sample(rows, rows, random), (row) => used[row] ?? 0);
    sortFew(emptiest.slice(0, numbers.length), (row) => row).forEach((row, depth) => {
      layout[row * columns + column] = numbers[depth] ?? 0;
      used[row] = (used[row] ?? 0) + 1;
    });
  }
  return layout;
}

/** A stable sort in place. On three items, the overhead of the built-in sort dominates a long print job. */
function sortFew(items: number[], rank: (item: number) => number): number[] {
  for (let next = 1; next < items.length; next++) {
    const item = items[next] ?? 0;
    let place = next;
    for (; place > 0 && rank(items[place - 1] ?? 0) > rank(item); place--)
      items[place] = items[place - 1] ?? 0;
    items[place] = item;
  }
  return items;
}
