import { chanceFor } from '../core/chance.ts';
import type { Puzzle } from '../core/game.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { codeRules, filterForBulls, wordPuzzle } from '../games/bulls/puzzle.ts';
import type { OptionsOf } from '../games/games.ts';
import { tileName } from '../games/ghosts/board.ts';
import { ghosts } from '../games/ghosts/rules.ts';
import { DEFAULT_LIVES, filterForHangman, puzzleOf } from '../games/hangman/puzzle.ts';
import { noUsableWord } from '../games/word-options.ts';
import { msg } from '../i18n/messages.ts';
import { allCodes, codeCount } from './bulls/codes.ts';
import { allBoards } from './ghosts/board-counter.ts';
import { tileAt } from './ghosts/boards.ts';
import type { CoachedId } from './solvers.ts';
import { bullsWithVariants as bulls } from './variants/bulls.ts';
import { GAMES_WITH_VARIANTS } from './variants/games.ts';

const MAX_SECRETS = 200_000;

/** One puzzle is dealt as a template for the others, so that the game itself checks the options. */
const anyDeal = () => chanceFor('pattern', 0);

function unlessTooMany(count: number, list: () => Puzzle[]): Result<Puzzle[]> {
  if (count <= MAX_SECRETS) return ok(list());
  return refuse(
    'too-many-secrets',
    msg(
      'These settings have {count, number} secrets, and the most that can be played is {max, number}. Choose smaller ones.',
      { count, max: MAX_SECRETS },
    ),
  );
}

// Clues are left out. The solver does not read them, and they would make every view differ.
const SECRETS: { readonly [Id in CoachedId]: (options: OptionsOf<Id>) => Result<Puzzle[]> } = {
  hangman(options) {
    const list = filterForHangman(options);
    if (!list.ok) return list;
    const { usable, alphabet } = list.value;
    if (usable.length === 0) return noUsableWord(list.value);
    return ok(usable.map(({ word }) => puzzleOf({ word }, options.lives ?? DEFAULT_LIVES, alphabet)));
  },

  bulls(options) {
    const dealt = bulls.deal(options, anyDeal());
    if (!dealt.ok) return dealt;
    if (options.words) {
      const list = filterForBulls(options);
      if (!list.ok) return list;
      const { usable, alphabet } = list.value;
      const { limit, variant }: Puzzle & { limit?: number | undefined } = dealt.value;
      return ok(usable.map(({ word }) => ({ ...wordPuzzle({ word }, alphabet), limit, variant })));
    }
    const { length, symbols, repeats } = codeRules(dealt.value);
    const shape = { length, symbols: symbols.length, repeats };
    return unlessTooMany(codeCount(shape), () =>
      allCodes(shape).map((code) => ({
        ...dealt.value,
        secret: code.map((symbol) => symbols[symbol]).join(''),
      })),
    );
  },

  ghosts(options) {
    const dealt = ghosts.deal(options, anyDeal());
    if (!dealt.ok) return dealt;
    const { size, at } = dealt.value;
    const counter = allBoards(size, at.split(',').length);
    const named = (board: readonly number[]) => board.map((tile) => tileName(tileAt(size, tile))).sort();
    return unlessTooMany(counter.count, () =>
      counter.boards().map((board) => ({ ...dealt.value, at: named(board).join(',') })),
    );
  },
};

/** A puzzle for every secret that the options could deal. They must name neither a secret nor a variant. */
export function allPuzzles<Id extends CoachedId>(game: Id, options: unknown): Result<Puzzle[]> {
  const parsed = GAMES_WITH_VARIANTS[game].parseOptions(options);
  return parsed.ok ? SECRETS[game](parsed.value) : parsed;
}
