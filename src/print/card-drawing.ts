import { ballsOf, picturesByWord } from '../games/bingo/card.ts';
import { COLOUR_TABLE } from '../games/bingo/colours.ts';
import { type Ball, type Format, freeCellIndex } from '../games/bingo/format.ts';
import { t } from '../i18n/messages.ts';
import { isRtlText, needsBidi } from './direction.ts';
import {
  type Box,
  band,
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
import { cardLabel, gameLabel, type PrintedGame, type PrintJob } from './job.ts';
import { mirrorWithin } from './mirror.ts';

/** The height of the lines above and below the grid, as a share of the root of a card's area. */
const LINE_SHARE = 0.052;
const MIN_LINE_HEIGHT = 13;
const MAX_CELL_ASPECT = 1.6;
/** A card that is this much wider than high has room for its whole heading on one line. */
const LONG_CARD_ASPECT = 2.5;
const MAX_LOGO_SHARE = 0.3;
/** Of a square's height, when the word is under it. */
const PICTURE_SHARE = 0.74;

/** Each ball's text as it fits a square. All cards of a game in a job have squares of one size. */
export type FittedBalls = Map<Ball, Fitted>;

/** Gives the drawing of any card of a game, by its number, in one place on the page. */
export function cardRenderer(
  job: PrintJob,
  game: PrintedGame,
  box: Box,
  measure: Measure,
  fitted: FittedBalls,
) {
  const { series, inBook, show = job.show } = game;
  const { format } = series;
  const colours = inBook && COLOUR_TABLE[inBook.colour];
  const columnLetters = columnLettersOf(job, format);
  const hasTwoLines = !!(inBook || job.logo) && box.width < box.height * LONG_CARD_ASPECT;
  const { head, letters, grid, foot } = partsOf(format, box, hasTwoLines, columnLetters.length > 0);
  const cells = cellsIn(grid, format.columns, format.rows);
  const rooms = cells.map((cell) => inset(cell, Math.max(2.5, cell.width * 0.05), cell.height * 0.06));
  const pictureRooms = show === 'both' ? rooms.map((room) => band(room, 0, PICTURE_SHARE)) : rooms;
  const captionRooms = rooms.map((room) => band(room, PICTURE_SHARE, 1.04));
  const pictureOf = picturesByWord(show === 'words' ? [] : series.entries);
  const shades = cells.map((cell) => outline(cell, 'shade', colours?.tint));
  const free = cells[freeCellIndex(format)];
  const [heading, numberBox] = headingOf(job, game, head, hasTwoLines, measure);
  // The grid stays left to right in every language, and the lines above and below it follow the interface.
  const mirror = mirrorWithin(box);
  // The dots under an Arabic letter would be lost in the grid's frame.
  const letterRow = columnLetters.some(needsBidi) ? band(letters, 0, 0.8) : letters;
  const template: Mark[] = [
    ...heading.map(mirror),
    ...dividers(grid, format.columns, format.rows, 'rule'),
    outline(grid, 'frame', colours?.strong),
    ...cellsIn(letterRow, columnLetters.length, 1).map((cell, column) =>
      fitLine(columnLetters[column] ?? '', cell, 'middle', measure),
    ),
    ...(free ? freeSquare(free, job.freeText, measure) : []),
    ...nameLine(span(foot, 0, format.kind === 'words' ? 0.5 : 0.56), measure).map(mirror),
  ];
  const idBox = span(foot, format.kind === 'words' ? 0.54 : 0.6, 1);

  function ballLabel(ball: Ball, room: Box, isCaption: boolean): Label {
    let fit = fitted.get(ball);
    if (!fit) {
      const largest = isCaption
        ? Math.min(room.height * 0.75, room.width * 0.2)
        : largestIn(room, format, measure);
      fit = fitText(String(ball), room, largest, measure);
      fitted.set(ball, fit);
    }
    return { lines: fit.lines, size: fit.size, spelled: fit.spelled, box: room, align: 'middle' };
  }

  return (number: number): Mark[] => {
    const card = series.card(number);
    const balls = ballsOf(format, card);
    const shaded = shades.filter((_, place) => balls[place] === null);
    const marks: Mark[] = [
      ...shaded,
      ...template,
      mirror(fitLine(cardLabel(game, number), numberBox, 'end', measure)),
    ];
    balls.forEach((ball, place) => {
      if (ball === null) return;
      const image = pictureOf.size > 0 && job.pictures?.get(pictureOf.get(ball) ?? '');
      if (image) marks.push({ image, box: pictureRooms[place] as Box });
      if (!image || show === 'both')
        marks.push(ballLabel(ball, (image ? captionRooms : rooms)[place] as Box, !!image));
    });
    marks.push(mirror(fitLine(card.id ?? '', idBox, 'end', measure)));
    return marks;
  };
}

function columnLettersOf({ columnLetters }: PrintJob, { kind, columns }: Format): readonly string[] {
  if (kind === 75) return [...'BINGO'];
  if (kind !== 'words' || columnLetters.length !== columns) return [];
  // The letters usually spell a word.
  return isRtlText(columnLetters.join('')) ? columnLetters.toReversed() : columnLetters;
}

/** The logo, the title and the game on its colour, and the box that is left for the card's number. */
function headingOf(
  { logo, title }: PrintJob,
  game: PrintedGame,
  head: Box,
  hasTwoLines: boolean,
  measure: Measure,
): [Mark[], Box] {
  const marks: Mark[] = [];
  let rest = head;
  if (logo) {
    const share = Math.min(MAX_LOGO_SHARE, (head.height * Math.max(1, logo.aspect)) / head.width);
    marks.push({ image: logo, box: span(head, 0, share) });
    rest = span(head, share + 0.02, 1);
  }
  if (!game.inBook) {
    const line = hasTwoLines ? band(rest, 0.25, 0.75) : rest;
    return [
      [...marks, titleLabel(title, span(line, 0, 0.72), measure)],
      span(inset(line, 0, line.height * 0.08), 0.74, 1),
    ];
  }
  const strip = hasTwoLines ? band(rest, 0.52, 1) : span(rest, 0.5, 1);
  const inside = inset(strip, 4, strip.height * 0.08);
  marks.push(
    titleLabel(title, hasTwoLines ? band(rest, 0, 0.5) : span(rest, 0, 0.48), measure),
    outline(strip, 'shade', COLOUR_TABLE[game.inBook.colour].tint),
    fitLine(gameLabel(game), span(inside, 0, 0.6), 'start', measure),
  );
  return [marks, span(inside, 0.63, 1)];
}

/** From the top down. A card that would be stretched too tall stands in the middle of its box. */
function partsOf(
  format: Format,
  box: Box,
  hasTwoLines: boolean,
  hasLetters: boolean,
): Record<'head' | 'letters' | 'grid' | 'foot', Box> {
  const line = Math.max(MIN_LINE_HEIGHT, Math.sqrt(box.width * box.height) * LINE_SHARE);
  const [head, gap, foot] = [line * (hasTwoLines ? 2.3 : 1.2), line * 0.25, line * 0.85];
  const around = head + foot + 2 * gap;
  const letterRows = hasLetters ? 0.124 * format.rows : 0;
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

/** All numbers are one size. Words are held back, so that short and long ones look like one family. */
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
function freeSquare(cell: Box, text: string, measure: Measure): Mark[] {
  const { x, y, width, height } = cell;
  const side = Math.min(width, height);
  if (text) {
    const box = inset(cell, side * 0.06);
    return [{ ...fitText(text, box, side * 0.3, measure), box, align: 'middle' }];
  }
  const [middle, centre] = [x + width / 2, y + height / 2];
  const points = Array.from({ length: 10 }, (_, corner): Point => {
    const reach = side * (corner % 2 === 0 ? 0.26 : 0.11);
    const angle = (corner * Math.PI) / 5;
    return [middle + reach * Math.sin(angle), centre - side * 0.11 - reach * Math.cos(angle)];
  });
  const caption = { x, y: centre + side * 0.14, width, height: side * 0.26 };
  return [{ points, style: 'emblem' }, fitLine(t('FREE', {}, 'the free square'), caption, 'middle', measure)];
}
