import type { Game } from '../../core/game.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { distinctEntries, type Entry, entryOf, lowerCaseFor } from '../../words/entry.ts';

export const MIN_BINGO_WORDS = 3;
const MAX_CARD_SIZE = 12;
const NOT_ON_CARD = refuse('not-on-card', msg('Choose a word on the card.'));

export type CallBy = 'clue' | 'picture' | 'voice';

/** Words to call, and how. */
interface CallList {
  readonly entries: readonly Entry[];
  readonly lang: string;
  readonly callBy: CallBy;
}

/** One call. Rooms store it in their logs. */
export interface CallPuzzle extends Entry {
  readonly rules: 1;
  readonly lang: string;
  readonly callBy: CallBy;
  readonly card: readonly string[];
  /** The called word, and any other on the card that has the very same call. */
  readonly right: readonly string[];
  /** The move for each word of the card, where that is not the word itself. */
  readonly moves?: readonly string[];
}

/** One call of Bingo by clue, as a pupil may know it. */
export interface CallView {
  readonly card: readonly string[];
  readonly lang: string;
  readonly callBy: CallBy;
  /** With a picture or a voice, it is for whoever cannot see or hear that. */
  readonly clue: string | null;
  readonly picture?: string;
  /** The word that the pupil chose. */
  readonly chosen: string | null;
  readonly misses: number;
}

interface CallState {
  readonly puzzle: CallPuzzle;
  readonly chosen: string | null;
}

/** Splits the list, in order, into cards of nearly equal size. Each is a list of positions. */
export function cardsOf(wordCount: number): number[][] {
  const count = Math.ceil(wordCount / MAX_CARD_SIZE);
  const startOf = (card: number) => Math.floor((card * wordCount) / count);
  return Array.from({ length: count }, (_, card) =>
    Array.from({ length: startOf(card + 1) - startOf(card) }, (_, place) => startOf(card) + place),
  );
}

/** The positions of the card that holds the word at `index`. */
export function cardWith(index: number, wordCount: number): number[] {
  return cardsOf(wordCount).find((positions) => positions.includes(index)) ?? [];
}

function callOf(entry: Entry, callBy: CallBy): string | undefined {
  return callBy === 'voice' ? entry.word : entry[callBy];
}

export function tooFewCalls(callBy: CallBy): Refusal {
  return refuse(
    'no-words',
    msg(
      '{call, select, clue {Bingo by clue needs at least {min} words with a clue.} picture {Bingo by picture needs at least {min} words with a picture.} other {Bingo needs at least {min} words.}}',
      { call: callBy, min: MIN_BINGO_WORDS },
    ),
  );
}

export function callableEntries({ entries, lang, callBy }: CallList): Result<Entry[]> {
  const usable = distinctEntries(entries, lang).filter((entry) => callOf(entry, callBy));
  return usable.length >= MIN_BINGO_WORDS ? ok(usable) : tooFewCalls(callBy);
}

export function callPuzzle({ entries, lang, callBy }: CallList, index: number): CallPuzzle {
  const called = entries[index] as Entry;
  const card = cardWith(index, entries.length).map((position) => entries[position] as Entry);
  const right = card.filter((entry) => callOf(entry, callBy) === callOf(called, callBy));
  const wordsOf = (some: Entry[]) => some.map(({ word }) => word);
  return { rules: 1, ...entryOf(called), lang, callBy, card: wordsOf(card), right: wordsOf(right) };
}

const statusOf = ({ puzzle, chosen }: CallState) =>
  chosen === null ? 'playing' : puzzle.right.includes(chosen) ? 'won' : 'lost';

/** Bingo by clue: the pupil has one try at each call. A move is a word of the card. */
export const clueBingo: Game<CallPuzzle, CallView, never, CallPuzzle, CallState> = {
  id: 'cluebingo',
  rules: 1,
  // Its puzzles come only from `callPuzzle`, and never from outside, so there is nothing to parse.
  codeFields: [],
  parseOptions: (input) => ok(input as CallPuzzle),
  parsePuzzle: (input) => ok(input as CallPuzzle),
  deal: ok,
  start: (puzzle) => ({ puzzle, chosen: null }),
  play({ puzzle }, typed) {
    const { card, moves = card } = puzzle;
    const keyOf = lowerCaseFor(puzzle.lang);
    const place = moves.findIndex((move) => keyOf(move) === keyOf(typed));
    const [chosen, move] = [card[place], moves[place]];
    return chosen === undefined || move === undefined ? NOT_ON_CARD : ok({ state: { puzzle, chosen }, move });
  },
  status: statusOf,
  view(state) {
    const { card, lang, callBy, clue = null, picture } = state.puzzle;
    const misses = Number(statusOf(state) === 'lost');
    const shown = callBy === 'picture' && picture && { picture };
    return { card, lang, callBy, clue, ...shown, chosen: state.chosen, misses };
  },
  answer: (puzzle) => puzzle.word,
  cost: (view) => view.misses,
};
