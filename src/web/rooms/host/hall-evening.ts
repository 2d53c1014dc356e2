import * as v from 'valibot';
import type { BingoView } from '../../../games/bingo/view.ts';
import { withoutIsolates } from '../../../i18n/direction.ts';
import { formatList } from '../../../i18n/format.ts';
import {
  gameNumber,
  gameOptions,
  type PlannedGame,
  type Programme,
} from '../../../play/bingo/programme/programme.ts';
import { currentGame } from '../../../play/bingo/programme/schedule.ts';
import {
  moveOn,
  playedGameSchema,
  progressSchema,
  recordGame,
  startProgress,
} from '../../../play/bingo/progress.ts';
import { MAX_PAPER_CARDS, type RoomState, type Setup } from '../../../rooms/protocol.ts';

/** Phones get the cards after the paper ones, so this many are kept free for latecomers' books. */
const SPARE_BOOKS = 50;

/** A room's server knows one game at a time. The host's browser keeps the rest of the evening. */
export const hallEveningSchema = v.object({
  code: v.string(),
  progress: progressSchema,
  /** The room's round in which the current game is played. */
  round: v.number(),
  /** The current game, as this browser last saw it. */
  current: v.optional(playedGameSchema),
  /** The names that the host typed for the current game's paper cards, by card number. */
  names: v.record(v.string(), v.string()),
  /** With a programme: the books in play, and the cards that each phone gets. */
  books: v.optional(v.number()),
  cards: v.optional(v.number()),
});

export type HallEvening = v.InferOutput<typeof hallEveningSchema>;

type Room = Pick<RoomState, 'round' | 'phase' | 'hall' | 'display'>;

export function startHallEvening(code: string, programme?: Programme): HallEvening {
  return { code, progress: startProgress(programme), round: 0, names: {}, books: programme?.books };
}

/** Whether the host has set the room to a game that is not in its programme. Only a programme's games have a colour. */
export function isOffProgramme({ progress: { schedule } }: HallEvening, { display }: Room): boolean {
  return schedule !== undefined && display?.colour === undefined;
}

/** Whether the room is playing the programme's current game, or has just ended it. */
export function isInPlay({ progress, round }: HallEvening, room: Room): boolean {
  const game = currentGame(progress.schedule);
  return !!game && game.series === room.hall?.series && round === room.round && room.phase !== 'lobby';
}

export function holderNames({ names }: HallEvening, { hall }: Room): Record<number, string> {
  return { ...names, ...hall?.holders };
}

/** Records the game that the room shows. Without a programme, each round is the evening's next game. */
export function withRoomState(saved: HallEvening, room: Room, view: BingoView | undefined): HallEvening {
  if (!view || room.phase === 'lobby') return saved;
  if (saved.progress.schedule && !isInPlay(saved, room)) return saved;
  const evening = saved.round === room.round ? saved : { ...leaveGame(saved, 0), round: room.round };
  const holders = holderNames(evening, room);
  const names = view.prizes.map(({ winners }) =>
    withoutIsolates(formatList([...new Set(winners.flatMap(({ card }) => holders[card] || []))])),
  );
  return { ...evening, current: recordGame(evening.progress, view, names) };
}

export function leaveGame(evening: HallEvening, now: number): HallEvening {
  return {
    ...evening,
    progress: moveOn(evening.progress, evening.current, now),
    current: undefined,
    names: {},
  };
}

export function gameSetup(
  programme: Programme,
  game: PlannedGame,
  { books, cards }: Pick<HallEvening, 'books' | 'cards'>,
): Setup<'bingo'> {
  return {
    game: 'bingo',
    cards,
    paper: books ? Math.max(books, Math.min(books + SPARE_BOOKS, MAX_PAPER_CARDS)) : 0,
    options: gameOptions(programme, game),
    display: {
      title: programme.name,
      number: gameNumber(programme, game),
      colour: game.colour,
      prizes: game.prizes.map(({ description, sponsor }) => ({ description, sponsor })),
    },
  };
}
