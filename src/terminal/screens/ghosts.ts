import { columnName, type TileKind, tileName } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import { t } from '../../i18n/messages.ts';
import type { Paint } from '../display/display.ts';
import { beside, centre, fill, firstFitting, stack, widest } from '../display/layout.ts';
import type { PencilMark, Scene, Screen } from './screen.ts';

type TileState = TileKind | 'hidden' | 'missed' | PencilMark;

function tileSymbols(paint: Paint): Readonly<Record<TileState, string>> {
  return {
    hidden: '#',
    ghost: paint.bold(paint.magenta('G')),
    treat: paint.bold(paint.yellow('*')),
    empty: paint.dim('.'),
    missed: paint.red('g'),
    in: paint.bold(paint.cyan('!')),
    out: paint.dim('x'),
  };
}

function grid({ view, answer, pencil }: Scene<GhostsView>, tileWidth: number, paint: Paint): string[] {
  const symbols = tileSymbols(paint);
  const missed = answer?.split(',') ?? [];
  const rows = view.tiles.map((tiles, row) => {
    const drawn = tiles.map((kind, column) => {
      const name = tileName({ row, column });
      const shown = symbols[kind ?? (missed.includes(name) ? 'missed' : (pencil?.[name] ?? 'hidden'))];
      return tileWidth > 2 && name === view.flipped.at(-1) ? `[${shown}]` : centre(shown, tileWidth);
    });
    return `${paint.dim(String(row + 1).padStart(2))} ${drawn.join('')}`.trimEnd();
  });
  const letters = view.tiles.map((_, column) => centre(columnName(column), tileWidth));
  return [paint.dim(`   ${letters.join('')}`), ...rows];
}

export const ghostsScreen: Screen<GhostsView> = {
  accent: 'magenta',
  prompt: ({ variant }) => (variant === 'logic' ? t('Flip a ghost, like B2:') : t('Flip a tile, like B2:')),

  board(scene, { columns, rows, paint }) {
    const { tiles, found, ghosts, flips, limit } = scene.view;
    const symbols = tileSymbols(paint);
    const board = grid(scene, 3 + tiles.length * 3 <= columns ? 3 : 2, paint);
    const counts = [
      t('Ghosts {found} of {ghosts}', { found, ghosts }),
      limit === null ? t('Flips {flips}', { flips }) : t('Flips {flips} of {limit}', { flips, limit }),
    ];
    const legend = [
      `${symbols.ghost} ${t('ghost')}`,
      `${symbols.treat} ${t('candy: a ghost is near')}`,
      `${symbols.empty} ${t('empty')}`,
      ...(Object.keys(scene.pencil ?? {}).length > 0
        ? [`${symbols.in} ${t('flagged')}  ${symbols.out} ${t('crossed out')}`]
        : []),
      ...(scene.answer && found < ghosts ? [`${symbols.missed} ${t('a ghost that got away')}`] : []),
    ];
    const gap = 5;
    if (widest(board) + gap + widest(legend) <= columns) return beside([board, stack(counts, legend)], gap);
    const score = fill(counts, columns, '   ');
    return firstFitting(
      rows,
      () => stack(board, [...score, ...fill(legend, columns, '   ')]),
      () => [...board, ...score],
    );
  },
};
