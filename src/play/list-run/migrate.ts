// Saves of format 1 tracked a list by positions in the seed's shuffle. They are converted without the
// list, which may be missing or slow to load, and `resolvePositions` names the words once it is read.
import * as v from 'valibot';
import { chanceFor } from '../../core/chance.ts';
import type { Session } from '../../core/session.ts';
import { MAX_ENTRIES } from '../../words/entry.ts';
import { type Attempt, countSchema, type ListRun, type PlayableList, runFrom } from './list-run.ts';

export const UNKNOWN_WORD = '';
export const sizeSchema = v.pipe(countSchema, v.maxValue(MAX_ENTRIES));

export const browserRunSchema = v.object({
  /** 0 where the game deals no words. */
  size: sizeSchema,
  word: v.optional(v.string()),
  missed: v.array(v.string()),
  /** Set in a replay, which was dealt as a list of its own. */
  only: v.optional(v.array(v.string())),
  points: v.array(countSchema),
});

export function fromBrowserRun(
  { size, word, missed, only, points }: v.InferOutput<typeof browserRunSchema>,
  session: Session,
  fallbackSeed: string,
): ListRun {
  const run = { ...runFrom(session, fallbackSeed), points };
  if (size === 0 || word === undefined) return run;
  const { round = 0 } = session.meta;
  const played = round % size;
  const pass = only ? 1 : 0;
  // Only the missed words were saved. They take the first places until the true order is known.
  const attempts = Array.from({ length: played }, (_, place) => ({
    word: missed[place] ?? UNKNOWN_WORD,
    round: round - played + place,
    pass,
    won: place >= missed.length,
  }));
  const lap = Math.floor(round / size);
  const current = { word, round };
  return { ...run, lap, pass, attempts, current, remaining: size - played - 1, positions: { size, only } };
}

/** If the list has changed size since the save, the score is kept, but a found word may be dealt again. */
export function resolvePositions({ positions, ...run }: ListRun, { entries }: PlayableList): ListRun {
  if (!positions) return run;
  const { size, only, waiting = [] } = positions;
  const replayed = only && new Set(only);
  const deck = replayed ? entries.filter(({ word }) => replayed.has(word)) : entries;
  const wordAt = (round: number) =>
    deck.length === size ? chanceFor(run.seed, round).fromDeck(deck).word : UNKNOWN_WORD;
  const attempts = nameFoundWords(run.attempts, wordAt);
  if (run.pass === 0 || (!only && deck.length !== size)) return { ...run, attempts };

  // A replay saved nothing of the first pass, so every word that it does not hold was found then.
  const missed = only?.map((word, round) => ({ word, round })) ?? [
    ...attempts,
    ...(run.current ? [run.current] : []),
    ...waiting.map((round) => ({ word: wordAt(round), round })),
  ];
  const missedWords = new Set(missed.map(({ word }) => word));
  const firstPass = [
    ...entries.flatMap(({ word }) => (missedWords.has(word) ? [] : { word, round: 0, pass: 0, won: true })),
    ...missed.map(({ word, round }) => ({ word, round, pass: 0, won: false })),
  ];
  return { ...run, attempts: [...firstPass, ...attempts] };
}

function nameFoundWords(attempts: Attempt[], wordAt: (round: number) => string): Attempt[] {
  if (attempts.every(({ word }) => word !== UNKNOWN_WORD)) return attempts;
  const missed = new Set(attempts.filter(({ won }) => !won).map(({ word }) => word));
  const named = attempts.map((attempt) => {
    const word = wordAt(attempt.round);
    return { ...attempt, word, won: !missed.has(word) };
  });
  return named.filter(({ won }) => !won).length === missed.size ? named : attempts;
}
