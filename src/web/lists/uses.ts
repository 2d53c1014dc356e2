import type { Result } from '../../core/result.ts';
import { dealSession } from '../../core/session.ts';
import { bingo } from '../../games/bingo/rules.ts';
import { filterForBulls } from '../../games/bulls/puzzle.ts';
import { filterForHangman } from '../../games/hangman/puzzle.ts';
import { type FilteredEntries, noUsableWord } from '../../games/word-options.ts';
import type { Entry } from '../../words/entry.ts';

/** The pages that take a list. */
export type Use = 'hangman' | 'bulls' | 'bingo' | 'cards';

/** How well a list suits one use. With a `problem`, not at all. */
export interface Fit {
  readonly problem?: string;
  readonly unusable: FilteredEntries['unusable'];
}

export interface Words {
  readonly words: readonly Entry[];
  readonly lang: string;
}

function wholeList(result: Result<unknown>): Fit {
  return result.ok ? { unusable: [] } : { problem: result.message, unusable: [] };
}

function wordByWord(sifted: Result<FilteredEntries>): Fit {
  if (!sifted.ok) return wholeList(sifted);
  return sifted.value.usable.length > 0
    ? { unusable: sifted.value.unusable }
    : wholeList(noUsableWord(sifted.value));
}

export function fitsOf(options: Words): Record<Use, Fit> {
  const forBingo = wholeList(dealSession(bingo, options));
  return {
    hangman: wordByWord(filterForHangman(options)),
    bulls: wordByWord(filterForBulls(options)),
    bingo: forBingo,
    cards: forBingo,
  };
}
