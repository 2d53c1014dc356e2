import { PEG_SHAPES, PEG_SIZE } from '../games/bulls/peg-shapes.ts';
import { type Peg, pegsOf } from '../games/bulls/presets.ts';
import type { BullsView } from '../games/bulls/rules.ts';
import { columnName } from '../games/ghosts/board.ts';
import type { GhostsView } from '../games/ghosts/rules.ts';
import { t } from '../i18n/messages.ts';
import { characters } from '../words/alphabet.ts';
import {
  type Box,
  cellsIn,
  dividers,
  inset,
  type Mark,
  type Measure,
  outline,
  type Point,
  span,
} from './drawing.ts';
import { fitLine } from './fit.ts';

const MAX_ROW_HEIGHT = 24;
const LABEL_SIZE = 13;
/** The share of a row that the guess takes. The scores take the rest. */
const CODE_SHARE = 0.58;

/** A wrapped sweet, in a square of side 1. */
const CANDY: readonly Point[] = [
  [0.1, 0.34],
  [0.3, 0.46],
  [0.38, 0.34],
  [0.5, 0.3],
  [0.62, 0.34],
  [0.7, 0.46],
  [0.9, 0.34],
  [0.9, 0.66],
  [0.7, 0.54],
  [0.62, 0.66],
  [0.5, 0.7],
  [0.38, 0.66],
  [0.3, 0.54],
  [0.1, 0.66],
];

/** Pale, so that a black letter reads on them, also in a photocopy. */
const PEG_TINTS: Readonly<Record<Peg['colour'], string>> = {
  red: '#f7948c',
  green: '#92d6a6',
  blue: '#9cc0f5',
  yellow: '#fbe982',
  orange: '#fbbf7d',
  purple: '#cfa9ec',
};
const PEG_LETTER_HEIGHT = 19;

export const topOf = (box: Box, height: number): Box => ({ ...box, height });
export const below = (box: Box, height: number): Box => ({
  ...box,
  y: box.y + height,
  height: box.height - height,
});

function centred(texts: readonly string[], box: Box, measure: Measure): Mark[] {
  return cellsIn(box, texts.length, 1).map((cell, index) =>
    fitLine(texts[index] as string, inset(cell, 1, cell.height / 8), 'middle', measure),
  );
}

function drawPeg(symbol: string, { shape, colour }: Peg, cell: Box, measure: Measure): Mark[] {
  const side = Math.min(cell.width, cell.height) - 1;
  const scale = side / PEG_SIZE;
  const { x, y } = inset(cell, (cell.width - side) / 2, (cell.height - side) / 2);
  const { corners, letterY } = PEG_SHAPES[shape];
  const points = corners.map(([across, down]): Point => [x + across * scale, y + down * scale]);
  const height = PEG_LETTER_HEIGHT * scale;
  return [
    { points, style: 'shade', colour: PEG_TINTS[colour] },
    { points, style: 'rule' },
    fitLine(symbol, { x, y: y + letterY * scale - height / 2, width: side, height }, 'middle', measure),
  ];
}

/** A row of symbols, which are drawn as pegs if the game's `symbols` are pegs. */
export function drawCode(
  code: readonly string[],
  symbols: readonly string[],
  box: Box,
  measure: Measure,
): Mark[] {
  const pegs = pegsOf(symbols);
  if (!pegs) return centred(code, box, measure);
  return cellsIn(box, code.length, 1).flatMap((cell, place) => {
    const symbol = code[place] as string;
    return drawPeg(symbol, pegs[symbol] as Peg, cell, measure);
  });
}

/** The clues with their scores, boxes for the answer, and the symbols to cross out. */
export function drawBullsPuzzle(
  { guesses, length, symbols }: BullsView,
  room: Box,
  measure: Measure,
): Mark[] {
  const table = { ...below(room, LABEL_SIZE), height: room.height - 2 * LABEL_SIZE - 8 };
  const rowHeight = Math.min(MAX_ROW_HEIGHT, table.height / (guesses.length + 1.2));
  const rowAt = (index: number) => topOf(below(table, index * rowHeight), rowHeight);
  const answer = span(rowAt(guesses.length + 0.2), 0, CODE_SHARE);
  return [
    ...centred([t('Bulls'), t('Cows')], span(topOf(room, LABEL_SIZE), CODE_SHARE, 1), measure),
    ...guesses.flatMap(({ guess, bulls, cows }, index) => {
      const scores = span(rowAt(index), CODE_SHARE, 1);
      return [
        outline(inset(scores, 4, 1), 'shade'),
        ...drawCode(characters(guess), symbols, span(rowAt(index), 0, CODE_SHARE), measure),
        ...centred([String(bulls), String(cows)], scores, measure),
      ];
    }),
    outline(answer, 'frame'),
    ...dividers(answer, length, 1, 'rule'),
    ...drawCode(symbols, symbols, below(room, room.height - LABEL_SIZE - (pegsOf(symbols) ? 6 : 2)), measure),
  ];
}

export function drawGhostsPuzzle({ tiles }: GhostsView, room: Box, measure: Measure): Mark[] {
  const size = tiles.length;
  const side = Math.min(room.width, room.height) - LABEL_SIZE;
  const board = { x: room.x + (room.width - side) / 2, y: room.y + LABEL_SIZE, width: side, height: side };
  const kinds = tiles.flat();
  const clues = cellsIn(board, size, size).flatMap((cell, index): Mark[] => {
    if (!kinds[index]) return [];
    const points = CANDY.map(([x, y]): Point => [cell.x + x * cell.width, cell.y + y * cell.height]);
    const emblem: Mark =
      kinds[index] === 'treat'
        ? { points, style: 'emblem' }
        : outline(inset(cell, cell.width * 0.44), 'emblem');
    return [outline(cell, 'shade'), emblem];
  });
  const rowLabels = cellsIn({ ...board, x: board.x - LABEL_SIZE, width: LABEL_SIZE }, 1, size);
  return [
    ...clues,
    ...dividers(board, size, size, 'rule'),
    outline(board, 'frame'),
    ...centred(
      tiles.map((_, column) => columnName(column)),
      { ...board, y: room.y - 1, height: LABEL_SIZE },
      measure,
    ),
    ...rowLabels.flatMap((cell, row) =>
      centred([String(row + 1)], inset(cell, 0, (cell.height - LABEL_SIZE) / 2), measure),
    ),
  ];
}
