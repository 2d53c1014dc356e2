import { ballLetter, boardColumns, type Format, formatTitle } from '../games/bingo/format.ts';
import { t } from '../i18n/messages.ts';
import type { Entry } from '../words/entry.ts';
import { titleLabel } from './card-drawing.ts';
import {
  type Box,
  cellsIn,
  dividers,
  inset,
  type Mark,
  type Measure,
  outline,
  type PrintImage,
  segment,
  span,
} from './drawing.ts';
import { fitLine, fitText } from './fit.ts';
import { gameLabel, type PrintedGame, type PrintJob } from './job.ts';
import { mirrorWithin } from './mirror.ts';

const HEADING_HEIGHT = 76;
const WINNERS_HEIGHT = 168;
const WINNERS_ROWS = 7;
const WORD_SIZE = 12;
const CLUE_SIZE = 9;

/** Every ball or word of a game to tick off, and an ID that brings its series back. Each function draws a page. */
export function callerSheet(job: PrintJob, game: PrintedGame, area: Box, measure: Measure): (() => Mark[])[] {
  const { format, entries } = game.series;
  const body = { ...area, y: area.y + HEADING_HEIGHT, height: area.height - HEADING_HEIGHT };
  const mirror = mirrorWithin(area);
  if (format.kind !== 'words') {
    return [() => [...heading(job, game, area, measure).map(mirror), ...numberBoard(format, body, measure)]];
  }
  const isDetailed = entries.some(({ clue, picture }) => clue || picture);
  const columns = Math.floor(body.width / (isDetailed ? 250 : 170));
  const rows = Math.floor(body.height / (isDetailed ? 38 : 26));
  const slots = cellsIn(body, columns, rows);
  const downwards = (place: number) => slots[(place % rows) * columns + Math.floor(place / rows)] as Box;
  const inOrder = entries.toSorted((a, b) => a.word.localeCompare(b.word));
  return Array.from(
    { length: Math.ceil(entries.length / slots.length) },
    (_, index) => () =>
      [
        ...heading(job, game, area, measure),
        ...inOrder
          .slice(index * slots.length, (index + 1) * slots.length)
          .flatMap((entry, place) =>
            wordToTick(entry, job.pictures?.get(entry.picture ?? ''), downwards(place), measure),
          ),
      ].map(mirror),
  );
}

function heading({ title, from, count }: PrintJob, game: PrintedGame, area: Box, measure: Measure): Mark[] {
  const { series } = game;
  const row = (down: number, height: number) => ({ ...area, y: area.y + down, height });
  const format = formatTitle(series.format);
  const cards =
    count === 1
      ? t('{format} bingo, card {from, number}. Tick off each call.', { format, from })
      : t('{format} bingo, cards {from, number} to {to, number}. Tick off each call.', {
          format,
          from,
          to: from + count - 1,
        });
  const advice = t('To call these cards with Parlour, or print more, give this ID: {id}', {
    id: series.card(from).id ?? '',
  });
  return [
    titleLabel(title, span(row(0, 28), 0, 0.7), measure),
    fitLine(t("Caller's sheet"), span(row(3, 22), 0.72, 1), 'end', measure),
    fitLine([gameLabel(game), cards].filter(Boolean).join(' · '), row(33, 15), 'start', measure),
    fitLine(advice, row(50, 15), 'start', measure),
  ];
}

function numberBoard(format: Format, body: Box, measure: Measure): Mark[] {
  const lettered = format.kind === 75;
  const across = boardColumns(format);
  const [columns, rows] = [across + Number(lettered), format.balls / across];
  const height = Math.min(body.height - WINNERS_HEIGHT - 20, (body.width / columns) * rows * 1.4);
  const grid = { ...body, height };
  const cells = cellsIn(grid, columns, rows).flatMap((cell, place): Mark[] => {
    const ball = Math.floor(place / columns) * across + (place % columns) + Number(!lettered);
    const isLetter = lettered && place % columns === 0;
    const room = inset(cell, 0, (cell.height - Math.min(cell.height * 0.7, cell.width * 0.62)) / 2);
    const label = fitLine(isLetter ? ballLetter(format, ball + 1) : String(ball), room, 'middle', measure);
    return isLetter ? [outline(cell, 'shade'), label] : [label];
  });
  const winners = { ...body, y: body.y + height + 20, height: WINNERS_HEIGHT };
  const titles = [t('Game', {}, 'its number in a bingo evening'), t('Prize'), t('Card'), t('Name')];
  const headings = cellsIn(winners, titles.length, WINNERS_ROWS).slice(0, titles.length);
  return [
    ...cells,
    ...dividers(grid, columns, rows, 'rule'),
    outline(grid, 'frame'),
    ...headings
      .flatMap((cell, column) => [
        outline(cell, 'shade'),
        fitLine(titles[column] ?? '', inset(cell, 5), 'start', measure),
      ])
      .map(mirrorWithin(winners)),
    ...dividers(winners, titles.length, WINNERS_ROWS, 'rule'),
    outline(winners, 'rule'),
  ];
}

function wordToTick(
  { word, clue }: Entry,
  image: PrintImage | undefined,
  slot: Box,
  measure: Measure,
): Mark[] {
  const indent = 18 + (image ? slot.height : 0);
  const text = inset({ ...slot, x: slot.x + indent, width: slot.width - indent - 10 }, 0, 1.5);
  const set = (content: string, box: Box, size: number): Mark => ({
    ...fitText(content, box, size, measure),
    box,
    align: 'start',
  });
  const bottom = slot.y + slot.height;
  return [
    outline({ x: slot.x, y: slot.y + slot.height / 2 - 5.5, width: 11, height: 11 }, 'rule'),
    ...(image ? [{ image, box: inset({ ...slot, x: slot.x + 16, width: slot.height }, 2) }] : []),
    set(word, clue ? span(text, 0, 0.37) : text, WORD_SIZE),
    ...(clue ? [set(clue, span(text, 0.4, 1), CLUE_SIZE)] : []),
    segment([slot.x, bottom], [text.x + text.width, bottom], 'cut'),
  ];
}
