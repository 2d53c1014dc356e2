// Which words an assignment can use, and the puzzle for each. The pupil's device and the teacher's both
// use this, so that they replay a word alike.
import * as v from 'valibot';
import { chanceFor } from '../../core/chance.ts';
import type { Game } from '../../core/game.ts';
import { ok, type Result } from '../../core/result.ts';
import { Session } from '../../core/session.ts';
import { filterForBulls } from '../../games/bulls/puzzle.ts';
import { bulls } from '../../games/bulls/rules.ts';
import { filterForHangman } from '../../games/hangman/puzzle.ts';
import { hangman } from '../../games/hangman/rules.ts';
import { noUsableWord } from '../../games/word-options.ts';
import type { Entry } from '../../words/entry.ts';
import { entriesSchema } from '../../words/entry-schema.ts';
import type { Assignment } from './assignment.ts';
import { type CallBy, callableEntries, callPuzzle, cardWith, clueBingo } from './clue-bingo.ts';

export const RULES: Readonly<Record<Assignment['settings']['game'], Game>> = {
  hangman,
  bulls,
  bingo: clueBingo,
};

export function callByOf({ listen, callBy }: Assignment['settings']): CallBy {
  return listen ? 'voice' : callBy;
}

export function usableEntries(list: Pick<Assignment, 'entries' | 'lang' | 'settings'>): Result<Entry[]> {
  const { entries, lang, settings } = list;
  if (settings.game === 'bingo') return callableEntries({ entries, lang, callBy: callByOf(settings) });
  const filtered = (settings.game === 'hangman' ? filterForHangman : filterForBulls)({
    words: entries,
    lang,
  });
  if (!filtered.ok) return filtered;
  return filtered.value.usable.length > 0 ? ok([...filtered.value.usable]) : noUsableWord(filtered.value);
}

/** The games filter a list once if `entriesSchema` made it, and otherwise again for every word. */
const validatedLists = new WeakMap<readonly Entry[], Entry[]>();

function validated(entries: readonly Entry[]): Entry[] {
  const words = validatedLists.get(entries) ?? v.parse(entriesSchema, entries);
  validatedLists.set(entries, words);
  return words;
}

function dealWord(assignment: Assignment, index: number) {
  const { id, entries, lang, settings } = assignment;
  if (settings.game === 'bingo') {
    // A result names a word by its position in the list, which is shorter.
    const moves = cardWith(index, entries.length).map(String);
    return ok({ ...callPuzzle({ entries, lang, callBy: callByOf(settings) }, index), moves });
  }
  // The whole list decides the keys, so that they do not give one word away.
  const options = { words: validated(entries), lang };
  const chance = { ...chanceFor(id, index), fromDeck: <Item>() => entries[index] as Item };
  return settings.game === 'hangman'
    ? hangman.deal({ ...options, lives: settings.lives }, chance)
    : bulls.deal({ ...options, limit: settings.limit }, chance);
}

/** The word at `index` of the list, after `moves`. */
export function replayWord(assignment: Assignment, index: number, moves: readonly string[]): Result<Session> {
  const puzzle = dealWord(assignment, index);
  if (!puzzle.ok) return puzzle;
  const session = new Session(RULES[assignment.settings.game], puzzle.value);
  for (const move of moves) {
    const played = session.play(move);
    if (!played.ok) return played;
  }
  return ok(session);
}
