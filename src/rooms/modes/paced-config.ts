import type { Puzzle } from '../../core/game.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { MAX_TRIES } from '../../play/list-run/queue.ts';
import type { EntryDetails } from '../../words/entry.ts';
import { dealRounds, deckOf, isPacedBingo, type RoomConfig, usableEntries, wordOf } from '../config.ts';
import { DAY_MS, MAX_ROUNDS } from '../protocol.ts';
import { configureBingo, withCards } from './paced-bingo.ts';

const DEFAULT_PUZZLES = 10;

export function configurePaced(config: RoomConfig): Result<RoomConfig> {
  const { seconds, minutes, days, options, display, deviceVoice } = config;
  if ([seconds, minutes, days].filter(Boolean).length > 1) {
    return refuse('bad-option', msg('Give the time in only one of seconds, minutes and days.'));
  }
  if (options.variant !== undefined) {
    return refuse('bad-option', msg('Logic puzzles and the adversary are played in a race or in turns.'));
  }
  const checked = isPacedBingo(config) ? configureBingo(config) : ok(config);
  if (!checked.ok) return checked;
  const entries = usableEntries(checked.value) ?? [options as EntryDetails];
  if (display?.listen && !deviceVoice && !entries.every(({ sound }) => sound)) {
    return refuse(
      'bad-option',
      msg(
        'To listen and spell in a self-paced room, record every word first. A phone that spoke the word would hold the answer.',
      ),
    );
  }
  return ok({ ...checked.value, tries: MAX_TRIES });
}

/** The set-up's `rounds` counts the puzzles. They are all played in the match's one round. */
export function asOneRound(config: RoomConfig, isOwnList: boolean): RoomConfig {
  const wanted = config.rounds ?? (isOwnList ? MAX_ROUNDS : DEFAULT_PUZZLES);
  return { ...config, rounds: 1, puzzlesPerRound: Math.min(wanted, deckOf(config, 0)?.size ?? wanted) };
}

/** In the order of the list, which the report then has too. A second run on a longer list gets other words. */
export function dealPaced(config: RoomConfig, dealt: number): Result<Puzzle[]> {
  const { puzzlesPerRound: count = 1, usableWords = Infinity, puzzles } = config;
  // The deck is shuffled again after each lap, so a run that crossed its end could hold a word twice.
  const lap = Math.min(usableWords, puzzles?.length ?? Infinity);
  const first = (dealt / count) % Math.floor(lap / count);
  const run = dealRounds(config, first * count, count);
  if (!run.ok) return run;
  const places = new Map(usableEntries(config)?.map(({ word }, place) => [word, place]));
  const placeOf = (puzzle: Puzzle) => places.get(wordOf(puzzle)) ?? 0;
  const sorted = run.value.sort((a, b) => placeOf(a) - placeOf(b));
  return ok(isPacedBingo(config) ? withCards(config, sorted) : sorted);
}

/** In milliseconds. Undefined where it runs until the host ends it. */
export function durationOf({ seconds, minutes, days }: RoomConfig): number | undefined {
  return (seconds && seconds * 1000) ?? (minutes && minutes * 60_000) ?? (days && days * DAY_MS);
}
