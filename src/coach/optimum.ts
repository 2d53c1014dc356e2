import type { BullsView } from '../games/bulls/rules.ts';
import type { GhostsView } from '../games/ghosts/rules.ts';
import type { CoachedId } from './solver.ts';

// The totals of the opening books, which scripts/books.ts proves. A test plays each book against every secret.
// i18n-ignore: the keys are a game and its settings
const OPTIMA: Readonly<Record<string, number>> = {
  'bulls 4 10 false': 26_274,
  'bulls 4 9 false': 14_914,
  'bulls 4 6 true': 5625,
  'ghosts 5 3': 4739,
};

/** The fewest guesses or flips that win every secret of the game that opens with `view`, where that is proved. */
export function provenOptimum(game: CoachedId, view: object): number | null {
  const { limit, variant, hard, lang, length, symbols, repeats, tiles, ghosts } = view as Partial<
    BullsView & GhostsView
  >;
  if (limit || variant || hard || lang) return null;
  const settings = game === 'bulls' ? [length, symbols?.length, repeats] : [tiles?.length, ghosts];
  return OPTIMA[[game, ...settings].join(' ')] ?? null;
}
