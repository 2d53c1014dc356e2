import type { Game } from '../../core/game.ts';
import { ok, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import type { Assignment, HomeworkSettings } from './assignment.ts';

const MAX_CARD_SIZE = 12;
const NOT_ON_CARD = refuse('not-on-card', msg('Choose a word on the card.'));

/** One call. The numbers are positions in the assignment's list. */
interface CallPuzzle {
  readonly rules: 1;
  readonly word: string;
  readonly card: readonly number[];
  /** The called word, and any other that has the very same call. */
  readonly right: readonly number[];
}

interface CallState {
  readonly puzzle: CallPuzzle;
  readonly chosen: number | null;
}

/** Splits the list, in order, into cards of nearly equal size. Each is a list of positions. */
export function cardsOf(wordCount: number): number[][] {
  const count = Math.ceil(wordCount / MAX_CARD_SIZE);
  const startOf = (card: number) => Math.floor((card * wordCount) / count);
  return Array.from({ length: count }, (_, card) =>
    Array.from({ length: startOf(card + 1) - startOf(card) }, (_, place) => startOf(card) + place),
  );
}

/** What calls the entry: its word if that is spoken, or else its clue or its picture. */
export function callOf(entry: Entry, { listen, callBy }: HomeworkSettings): string | undefined {
  return listen ? entry.word : entry[callBy];
}

export function callPuzzle({ entries, settings }: Assignment, index: number): CallPuzzle {
  const card = cardsOf(entries.length).find((positions) => positions.includes(index)) ?? [];
  const callAt = (position: number) => callOf(entries[position] as Entry, settings);
  const right = card.filter((position) => callAt(position) === callAt(index));
  return { rules: 1, word: (entries[index] as Entry).word, card, right };
}

const statusOf = ({ puzzle, chosen }: CallState) =>
  chosen === null ? 'playing' : puzzle.right.includes(chosen) ? 'won' : 'lost';

/** Bingo by clue: the pupil has one try at each call. A move is the position of the word that was tapped. */
export const clueBingo: Game<CallPuzzle, { misses: number }, never, CallPuzzle, CallState> = {
  id: 'cluebingo',
  rules: 1,
  // Its puzzles come only from `callPuzzle`. They are never saved or shared, so there is nothing to parse.
  codeFields: [],
  parseOptions: (input) => ok(input as CallPuzzle),
  parsePuzzle: (input) => ok(input as CallPuzzle),
  deal: ok,
  start: (puzzle) => ({ puzzle, chosen: null }),
  play(state, move) {
    const chosen = state.puzzle.card.find((position) => String(position) === move);
    return chosen === undefined ? NOT_ON_CARD : ok({ state: { ...state, chosen }, move });
  },
  status: statusOf,
  view: (state) => ({ misses: Number(statusOf(state) === 'lost') }),
  answer: (puzzle) => puzzle.word,
  cost: (view) => view.misses,
};
