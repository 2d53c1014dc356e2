import type { Puzzle, Status } from '../core/game.ts';
import { deckOf, wordOf } from './config.ts';
import type { Match } from './match.ts';
import { soundOf } from './media.ts';
import { MODES } from './modes/catalogue.ts';
import { cardCountFor } from './modes/hall-config.ts';
import { MODE_RULES } from './modes/mode-rules.ts';
import type { Round } from './modes/round.ts';
import { earnsPodium } from './podium.ts';
import type { PlayerRow, RoomState, Score, SeatState } from './protocol.ts';
import type { Room } from './room.ts';
import { isConnected, type Seat } from './seats.ts';

// Every state that leaves the server is built here, from named fields. A config or a puzzle is never sent.

type Mutable<T> = { -readonly [Field in keyof T]: T[Field] };

const MAX_LEADERS = 10;

/** What the players see. */
export function roomState(code: string, room: Room): RoomState {
  const { match } = room;
  const { config, current, ended } = match;
  const shared = current ? current.round.shared() : MODE_RULES[config.mode].lobby?.(config);
  return {
    code,
    game: config.game,
    mode: config.mode,
    phase: match.phase,
    round: room.round,
    match: { round: current?.context.place ?? 0, rounds: config.rounds ?? null },
    deck: deckOf(config, match.dealt),
    seconds: config.seconds ?? null,
    clock: clockOf(room),
    locked: room.locked,
    players: room.seats.size,
    participants: shared?.participants ?? room.seats.size,
    view: match.running?.round.playersView?.() ?? shared?.view ?? null,
    status: ended && shared?.tally?.solved ? 'won' : shownStatus(match, shared?.status),
    answer: ended?.answer ?? null,
    turn: ended ? null : (shared?.turn ?? null),
    tally: shared?.tally ?? null,
    hall: shared?.hall ?? null,
    leaders: { round: leaders(room, match.scores.round), total: leaders(room, match.scores.total) },
    ...optionalState(room),
  };
}

/** The fields that only some rooms have. */
function optionalState(room: Room): Partial<RoomState> {
  const { match, interval } = room;
  const {
    teams,
    puzzlesPerRound: words,
    minutes = null,
    days = null,
    autoAdvance,
    hints,
    display,
  } = match.config;
  const sound = match.ended && !words ? soundOf(match.current?.context.puzzle) : undefined;
  return {
    ...(match.isOver && { podium: podium(room) }),
    ...(teams && { teams: { count: teams, scores: match.scores.teams } }),
    ...(words && { paced: { words, minutes, days, ...(hints && { hints }) } }),
    ...(autoAdvance && { autoAdvance }),
    ...(display && { display }),
    ...(interval && { interval }),
    ...(sound && { sound }),
  };
}

/** What the host sees. It is `players` itself, except where the host calls by clue or speaks the word. */
export function hostState({ match }: Room, players: RoomState): RoomState {
  const view = match.running?.round.hostView?.();
  if (view && view !== players.view) return { ...players, view };
  if (!match.running || !match.config.display?.listen || players.paced) return players;
  const puzzle: Puzzle & { lang?: string } = match.running.context.puzzle;
  const sound = soundOf(puzzle);
  return { ...players, spoken: { word: wordOf(puzzle), lang: puzzle.lang ?? 'en', ...(sound && { sound }) } };
}

export function seatState({ match }: Room, seat: Seat): SeatState {
  const own = roundOf(match, seat)?.own?.(seat.number);
  // This runs for every move. A spread in a literal's first place is several times slower than `assign`.
  const state: Mutable<SeatState> = Object.assign(scoresOf(match, seat), {
    view: own?.view ?? null,
    status: shownStatus(match, own?.status),
    answer: match.ended?.players.get(seat.number)?.secret ?? own?.answer ?? null,
    cards: own?.cards ?? [],
    wantedCards: cardCountFor(seat, match.config),
    late: own?.late ?? null,
    claim: own?.claim ?? null,
  });
  if (!own?.paced) return state;
  const { paced, sound, spoken, hint, call } = own;
  state.paced = paced;
  if (sound) state.sound = sound;
  if (spoken) state.spoken = spoken;
  if (hint) state.hint = hint;
  if (call) state.call = call;
  return state;
}

export function playerRow({ match }: Room, seat: Seat): PlayerRow {
  const { race, cards = [], missedCalls = 0, paced } = roundOf(match, seat)?.row?.(seat.number) ?? {};
  return Object.assign(scoresOf(match, seat), {
    here: isConnected(seat),
    race: race ? { ...race, status: shownStatus(match, race.status) ?? race.status } : null,
    cards,
    missedCalls,
    ...(paced && { paced }),
  });
}

/** A player who was absent from the round that has ended has no state in it. */
function roundOf({ current, ended }: Match, { number }: Seat): Round | undefined {
  return ended && !ended.players.has(number) ? undefined : current?.round;
}

/** A board that is unsolved when its round ends is shown as lost. */
function shownStatus({ ended }: Match, status: Status | null | undefined): Status | null {
  return ended && status === 'playing' ? 'lost' : (status ?? null);
}

function scoresOf({ scores, config }: Match, { number, name, team }: Seat) {
  return {
    seat: number,
    name,
    score: scores.round.get(number) ?? null,
    total: scores.total.get(number) ?? null,
    ...(config.teams && team && { team }),
  };
}

function clockOf({ match, time, advanceAt }: Room): RoomState['clock'] {
  if (advanceAt !== undefined) return { due: advanceAt };
  const deadline = match.running?.round.deadline;
  if (!match.running || deadline === undefined) return null;
  const { stopwatch } = match.running.context;
  return stopwatch.paused ? { left: deadline - stopwatch.read(time) } : { due: stopwatch.reaches(deadline) };
}

function podium(room: Room): RoomState['leaders']['total'] {
  const { total, lastRank } = room.match.scores;
  return leaders(room, total).filter(({ rank, solved }) => earnsPodium(rank, solved, lastRank));
}

function leaders({ match, seats }: Room, scores: ReadonlyMap<number, Score>): RoomState['leaders']['total'] {
  const best: RoomState['leaders']['total'] = [];
  if (!MODES[match.config.mode].hasLeaders) return best;
  for (const [seat, score] of scores) {
    if (best.length === MAX_LEADERS) break;
    best.push({ seat, name: seats.nameOf(seat) ?? '', ...score });
  }
  return best;
}
