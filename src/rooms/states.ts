import type { Status } from '../core/game.ts';
import type { BingoPuzzle } from '../games/bingo/puzzle.ts';
import { cardsFor } from './hall.ts';
import type { Match } from './match.ts';
import {
  type HallState,
  MAX_PLAYER_CARDS,
  type PlayerRow,
  type RoomState,
  type Score,
  type SeatState,
} from './protocol.ts';
import type { Room } from './room.ts';
import type { Round } from './round.ts';
import type { Seat } from './seats.ts';

// All that leaves the server is built here, from named fields. A plan or a puzzle is never passed on.

const LEADERS = 10;

export function roomState(code: string, room: Room): RoomState {
  const { match } = room;
  const { plan, current, ended } = match;
  const shared = current?.round.shared();
  return {
    code,
    game: plan.game,
    mode: plan.mode,
    phase: match.phase,
    round: room.round,
    match: { round: current?.stage.place ?? 0, rounds: plan.rounds ?? null },
    seconds: plan.seconds ?? null,
    clock: clockOf(room),
    locked: room.locked,
    players: room.seats.size,
    view: shared?.view ?? null,
    status: ended && shared?.tally?.solved ? 'won' : settled(match, shared?.status),
    answer: ended?.answer ?? null,
    turn: ended ? null : (shared?.turn ?? null),
    tally: shared?.tally ?? null,
    hall: plan.mode === 'hall' ? hallState(match) : null,
    leaders: { round: leaders(room, match.scores.round), total: leaders(room, match.scores.total) },
  };
}

export function seatState({ match }: Room, seat: Seat): SeatState {
  const own = roundOf(match, seat)?.own?.(seat.number);
  return {
    ...scored(match, seat),
    view: own?.view ?? null,
    status: settled(match, own?.status),
    cards: own?.cards ?? [],
    wantedCards: cardsFor(seat, match.plan),
  };
}

export function playerRow({ match }: Room, seat: Seat): PlayerRow {
  const { race, cards = [] } = roundOf(match, seat)?.row?.(seat.number) ?? {};
  return {
    ...scored(match, seat),
    here: seat.absentFrom === undefined,
    race: race ? { ...race, status: settled(match, race.status) ?? race.status } : null,
    cards,
  };
}

/** Whoever comes between two rounds has no part in the one that has ended. */
function roundOf({ current, ended }: Match, { number }: Seat): Round | undefined {
  return ended && !ended.finishes.has(number) ? undefined : current?.round;
}

/** A board that is unsolved when its round ends is lost. */
function settled({ ended }: Match, status: Status | null | undefined): Status | null {
  return ended && status === 'playing' ? 'lost' : (status ?? null);
}

function scored({ scores }: Match, { number, name }: Seat) {
  return {
    seat: number,
    name,
    score: scores.round.get(number) ?? null,
    total: scores.total.get(number) ?? null,
  };
}

function clockOf({ match, time }: Room): RoomState['clock'] {
  const deadline = match.running?.round.deadline;
  if (!match.running || deadline === undefined) return null;
  const { watch } = match.running.stage;
  return watch.paused ? { left: deadline - watch.read(time) } : { due: watch.reaches(deadline) };
}

function hallState({ plan, current }: Match): HallState {
  const series = (current?.stage.puzzle as BingoPuzzle | undefined)?.series ?? plan.options.series;
  return {
    series: typeof series === 'string' ? series : null,
    paper: plan.paper ?? 0,
    mostCards: plan.cards ?? MAX_PLAYER_CARDS,
    holders: current?.round.holders?.() ?? {},
  };
}

function leaders({ match, seats }: Room, scores: ReadonlyMap<number, Score>): RoomState['leaders']['total'] {
  const best: RoomState['leaders']['total'] = [];
  // On a shared board nobody leads.
  if (match.plan.mode === 'turns') return best;
  for (const [seat, score] of scores) {
    if (best.length === LEADERS) break;
    best.push({ seat, name: seats.get(seat)?.name ?? '', ...score });
  }
  return best;
}
