import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { COST_UNITS } from '../../games/cost.ts';
import type { ViewOf } from '../../games/games.ts';
import { readTile } from '../../games/ghosts/board.ts';
import type { GameResult } from './results.ts';

interface Telling<View> {
  /** Joins "Won" or "Lost" to the score, in place of "after". */
  readonly preposition?: string;
  /** How the game went, with no letter, symbol or tile in it. */
  trail(view: View): string[];
}

const TILE_MARKS = { ghost: 'G', treat: '*', empty: '-' };

const TELLINGS: { readonly [Id in GameId]?: Telling<ViewOf<Id>> } = {
  hangman: {
    preposition: 'with',
    trail: ({ guesses }) =>
      withKey(
        guesses.map(({ found }) => (found ? '+' : '-')),
        '+ hit, - miss',
      ),
  },
  bulls: {
    trail({ guesses, length }) {
      const marks = guesses.map(({ bulls, cows }) =>
        ('B'.repeat(bulls) + 'c'.repeat(cows)).padEnd(length, '-'),
      );
      return withKey(marks, 'B bull, c cow');
    },
  },
  ghosts: {
    trail({ flipped, tiles }) {
      const marks = flipped.map((name) => {
        const tile = readTile(name, tiles.length);
        return TILE_MARKS[(tile.ok && tiles[tile.value.row]?.[tile.value.column]) || 'empty'];
      });
      return withKey(marks, 'G ghost, * candy, - empty');
    },
  },
};

function withKey(marks: readonly string[], key: string): string[] {
  return marks.length > 0 ? [marks.join(' '), `(${key})`] : [];
}

/** A finished game in a few lines of plain ASCII that give nothing away. */
export function shareText<Id extends GameId>(
  game: Id,
  view: ViewOf<Id>,
  { status, score, par, assisted, daily }: GameResult,
  link?: string,
): string {
  const title = CATALOGUE[game].title();
  const telling: Telling<ViewOf<Id>> | undefined = TELLINGS[game];
  const notes = `${par === undefined ? '' : ` (par ${par})`}${assisted ? ', using hints' : ''}`;
  return [
    `Parlour ${title}${daily ? `, daily ${daily}` : ''}`,
    `${status === 'won' ? 'Won' : 'Lost'} ${telling?.preposition ?? 'after'} ${COST_UNITS[game].amount(score)}${notes}`,
    ...(telling?.trail(view) ?? []),
    ...(link ? [link] : []),
  ].join('\n');
}
