import * as v from 'valibot';
import { COLOURS } from '../../games/bingo/colours.ts';
import type { BingoView } from '../../games/bingo/view.ts';
import { awardSchema, awardsOf } from './awards.ts';
import { gameNumber, type Programme } from './programme/programme.ts';
import { advance, currentGame, scheduleSchema } from './programme/schedule.ts';

// What an evening knows besides the game in play. It is the same on this device and in a room.

export const playedGameSchema = v.object({
  game: v.number(),
  colour: v.optional(v.picklist(COLOURS)),
  /** Empty for a game that was saved before calls were recorded. */
  called: v.array(v.union([v.number(), v.string()])),
  awards: v.array(awardSchema),
});

export const progressSchema = v.object({
  /** The number of the game in play, or of the latest one, from 1. */
  game: v.number(),
  played: v.array(playedGameSchema),
  schedule: v.optional(scheduleSchema),
});

export type PlayedGame = v.InferOutput<typeof playedGameSchema>;
export type Progress = v.InferOutput<typeof progressSchema>;

export function startProgress(programme?: Programme): Progress {
  return { game: 1, played: [], ...(programme && { schedule: { programme, started: [] } }) };
}

/** The record of the game in play. `names` has the winners' names, by prize. */
export function recordGame(
  { game, schedule }: Progress,
  view: BingoView,
  names: readonly string[],
): PlayedGame {
  const planned = currentGame(schedule);
  // Prizes are played in order, so each award is at the index of its prize.
  const awards = awardsOf(view, game, names).map((award, index) => {
    const { description, sponsor } = planned?.prizes[index] ?? {};
    return { ...award, ...(description && { description }), ...(sponsor && { sponsor }) };
  });
  return { game, ...(planned && { colour: planned.colour }), called: [...view.called], awards };
}

/** Every game so far. The one in play counts from its first call. */
export function gamesSoFar({ played }: Progress, current: PlayedGame | undefined): PlayedGame[] {
  return current && current.called.length + current.awards.length > 0 ? [...played, current] : played;
}

/**
 * Records `current` and goes to the next game, or to the programme's next item.
 * Without a programme, a game with no winner is dropped, and the next one takes its number.
 */
export function moveOn(progress: Progress, current: PlayedGame | undefined, now: number): Progress {
  const { game } = progress;
  if (!progress.schedule) {
    const played = gamesSoFar(progress, current);
    return current?.awards.length ? { game: game + 1, played } : { game, played: progress.played };
  }
  const schedule = advance(progress.schedule, now);
  const next = currentGame(schedule);
  return {
    game: next ? gameNumber(schedule.programme, next) : game,
    played: gamesSoFar(progress, current),
    schedule,
  };
}
