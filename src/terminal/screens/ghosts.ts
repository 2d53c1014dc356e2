import { columnName, type TileKind, tileName } from '../../games/ghosts/board.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import type { Paint } from '../display/display.ts';
import { beside, centre, fill, firstFitting, stack, widest } from '../display/layout.ts';
import type { Scene, Screen } from './screen.ts';

type Face = TileKind | 'hidden' | 'missed';

function faces(paint: Paint): Readonly<Record<Face, string>> {
  return {
    hidden: '#',
    ghost: paint.bold(paint.magenta('G')),
    treat: paint.bold(paint.yellow('*')),
    empty: paint.dim('.'),
    missed: paint.red('g'),
  };
}

function grid({ view, answer }: Scene<GhostsView>, tileWidth: number, paint: Paint): string[] {
  const face = faces(paint);
  const missed = answer?.split(',') ?? [];
  const rows = view.tiles.map((tiles, row) => {
    const drawn = tiles.map((kind, column) => {
      const name = tileName({ row, column });
      const shown = face[kind ?? (missed.includes(name) ? 'missed' : 'hidden')];
      return tileWidth > 2 && name === view.flipped.at(-1) ? `[${shown}]` : centre(shown, tileWidth);
    });
    return `${paint.dim(String(row + 1).padStart(2))} ${drawn.join('')}`.trimEnd();
  });
  const letters = view.tiles.map((_, column) => centre(columnName(column), tileWidth));
  return [paint.dim(`   ${letters.join('')}`), ...rows];
}

export const ghostsScreen: Screen<GhostsView> = {
  accent: 'magenta',
  prompt: () => 'Flip a tile, like B2:',

  board(scene, { columns, rows, paint }) {
    const { tiles, found, ghosts, flips, limit } = scene.view;
    const face = faces(paint);
    const board = grid(scene, 3 + tiles.length * 3 <= columns ? 3 : 2, paint);
    const counts = [`Ghosts ${found} of ${ghosts}`, `Flips ${flips}${limit === null ? '' : ` of ${limit}`}`];
    const legend = [
      `${face.ghost} ghost`,
      `${face.treat} candy: a ghost is near`,
      `${face.empty} empty`,
      ...(scene.answer && found < ghosts ? [`${face.missed} a ghost that got away`] : []),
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
