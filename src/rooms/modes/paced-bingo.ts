import * as v from 'valibot';
import type { Puzzle } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { Session } from '../../core/session.ts';
import { oneOf, strictFields, validate } from '../../core/validate.ts';
import { msg } from '../../i18n/messages.ts';
import {
  type CallBy,
  type CallPuzzle,
  type CallView,
  callableEntries,
  callPuzzle,
  cardsOf,
  clueBingo,
  MIN_BINGO_WORDS,
  tooFewCalls,
} from '../../play/homework/clue-bingo.ts';
import type { Entry } from '../../words/entry.ts';
import { entriesSchema, langSchema } from '../../words/entry-schema.ts';
import type { RoomConfig } from '../config.ts';
import type { SeatState } from '../protocol.ts';
import type { PupilRun, PuzzleSet } from './pupil-run.ts';
import { finalStatus } from './round.ts';

const optionsSchema = strictFields({
  words: v.optional(entriesSchema),
  lang: v.optional(langSchema, 'en'),
  callBy: v.optional(oneOf(msg('The way of calling'), ['clue', 'picture']), 'clue'),
});

/** Stores only the words that can be called. With `display.listen`, they are called by voice. */
export function configureBingo(config: RoomConfig): Result<RoomConfig> {
  const options = validate(optionsSchema, config.options, 'bad-option');
  if (!options.ok) return options;
  const { words: entries, lang } = options.value;
  if (!entries) return refuse('bad-option', msg('Self-paced Bingo needs words. Play numbers in a hall.'));
  const callBy: CallBy = config.display?.listen ? 'voice' : options.value.callBy;
  if ((config.rounds ?? Infinity) < MIN_BINGO_WORDS) return tooFewCalls(callBy);
  const words = callableEntries({ entries, lang, callBy });
  return words.ok ? ok({ ...config, options: { words: words.value, lang, callBy } }) : words;
}

/** Puts a run's words on cards. */
export function withCards({ options }: RoomConfig, dealt: readonly Puzzle[]): CallPuzzle[] {
  const { lang, callBy } = options as Pick<CallPuzzle, 'lang' | 'callBy'>;
  const entries = dealt as readonly (Puzzle & Entry)[];
  return entries.map((_, index) => callPuzzle({ entries, lang, callBy }, index));
}

export function bingoPuzzles(puzzles: readonly Puzzle[]): Omit<PuzzleSet, 'tries'> {
  return {
    openings: puzzles.map((puzzle) => new Session(clueBingo, puzzle)),
    summarise: ({ secret = null, status, moves }) => ({
      secret,
      status: finalStatus(status),
      moves,
      cost: Number(status === 'lost'),
      costOfLoss: 1,
    }),
  };
}

/** A pupil's order, changed so that they finish one card before the next. */
export function cardByCard(order: readonly number[]): number[] {
  return cardsOf(order.length).flatMap((card) => order.filter((index) => card.includes(index)));
}

export function callState(
  { board, solved }: PupilRun,
  { openings }: PuzzleSet,
): NonNullable<SeatState['call']> {
  const view = board.view as CallView;
  const found = new Set(solved.map((index) => openings[index]?.secret));
  return { ...view, marked: view.card.filter((word) => found.has(word)) };
}
