import type { Wording } from '../../core/game.ts';
import { counted, listed } from '../../core/text.ts';
import { readTile } from './board.ts';
import type { GhostsView } from './rules.ts';

export const ghostsWording: Wording<GhostsView> = {
  rules: () => [
    'Flip tiles until you have found every ghost, in as few flips as you can.',
    'Candy means a ghost is near: on one of the eight tiles around it.',
    'An empty tile has no ghost next to it.',
    'No two ghosts share a row or a column.',
  ],

  opening: ({ ghosts }) => `Find the ${counted(ghosts, 'hidden ghost')}. Candy means a ghost is near.`,

  move({ flipped, tiles, found, ghosts }) {
    const name = flipped.at(-1) ?? '';
    const tile = readTile(name, tiles.length);
    if (!tile.ok) return '';
    const kind = tiles[tile.value.row]?.[tile.value.column];
    if (kind === 'ghost') return `${name}: a ghost! ${found} of ${ghosts} found.`;
    return kind === 'treat' ? `${name}: candy. A ghost is near.` : `${name}: empty.`;
  },

  ending({ ghosts, flips, found, limit }, status, answer) {
    if (status === 'won') return `You found ${counted(ghosts, 'ghost')} in ${counted(flips, 'flip')}!`;
    const places = answer ? ` ${ghosts === 1 ? 'It' : 'They'} hid at ${listed(answer.split(','))}.` : '';
    const cause = flips === limit ? 'Out of flips.' : 'Not this time.';
    return `${cause} You found ${found} of ${counted(ghosts, 'ghost')}.${places}`;
  },
};
