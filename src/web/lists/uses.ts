import { type Result, reasonOf } from '../../core/result.ts';
import { dealSession } from '../../core/session.ts';
import { bingo } from '../../games/bingo/rules.ts';
import { filterForBulls } from '../../games/bulls/puzzle.ts';
import { filterForHangman } from '../../games/hangman/puzzle.ts';
import { type FilteredEntries, noUsableWord } from '../../games/word-options.ts';
import type { Message } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';

/** The pages that take a list. */
export type Use = 'hangman' | 'bulls' | 'bingo' | 'cards';

/** How well a list suits one use. With a `problem`, not at all. */
interface Fit {
  readonly problem?: Message;
  readonly unusable: FilteredEntries['unusable'];
}

interface Words {
  readonly words: readonly Entry[];
  readonly lang: string;
}

function wholeList(result: Result<unknown>): Fit {
  return result.ok ? { unusable: [] } : { problem: reasonOf(result), unusable: [] };
}

function wordByWord(filtered: Result<FilteredEntries>): Fit {
  if (!filtered.ok) return wholeList(filtered);
  return filtered.value.usable.length > 0
    ? { unusable: filtered.value.unusable }
    : wholeList(noUsableWord(filtered.value));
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
