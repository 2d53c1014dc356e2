import type { Puzzle } from '../core/game.ts';
import { type Outcome, ok, type Result, refuse } from '../core/result.ts';
import { msg } from '../i18n/messages.ts';
import { dealRounds } from './config.ts';
import { type JoinEvent, ROOM_RULES, type RoomEvent } from './log-entry.ts';
import { MODES } from './modes/catalogue.ts';
import { dealPaced } from './modes/paced-config.ts';
import { type Action, HOST, MAX_ROUNDS, type Move } from './protocol.ts';
import type { Room } from './room.ts';
import { seatCodeOf } from './seats.ts';
import { NO_ADVANCE, parseRoomConfig } from './setup.ts';

// The checks here run on new requests and never on replay, so they may change between releases.

/** A request that changes a room. */
export interface RoomCommand {
  /** The event to apply and store, or a refusal. It changes nothing. */
  event(room: Room): Result<RoomEvent>;
  /** The answer once the event is in the log, and undefined until then. It may be a refusal. */
  outcome(room: Room): Outcome | undefined;
}

interface JoinRequest extends Omit<JoinEvent, 'do'> {
  readonly seatCode?: string | undefined;
}

interface JoinPolicy {
  readonly maxPlayers: number;
  isOffensive(name: string): boolean;
}

type Sent<A extends Action> = A & { readonly id: string; readonly by: number };

export const WRONG_SEAT_CODE = refuse(
  'wrong-seat-code',
  msg('That seat code does not match that name. Check both, or ask the host for the code.'),
);

export function joinCommand(request: JoinRequest, policy: JoinPolicy): RoomCommand {
  return {
    event: (room) => joinEvent(room, request, policy),
    outcome: (room) => (room.seatWith(request.token) === undefined ? undefined : { ok: true }),
  };
}

/** `parseConfig` lets a server check a long list in another thread. */
export async function seatCommand(
  action: Action & { readonly id: string },
  by: number,
  parseConfig = parseRoomConfig,
): Promise<Result<RoomCommand>> {
  const { id } = action;
  const command = (event: RoomCommand['event']) =>
    ok({ event, outcome: (room: Room) => room.outcomeOf(by, id) });
  switch (action.do) {
    case 'change': {
      const config = await parseConfig(action.setup);
      return config.ok ? command(() => ok({ do: 'change', by, id, plan: config.value })) : config;
    }
    case 'start':
      return command((room) => startEvent(room, { ...action, by }));
    case 'move':
      return command((room) => moveEvent(room, { ...action, by }));
    case 'auto-advance':
      return command(({ match }) =>
        MODES[match.config.mode].canAdvance ? ok({ ...action, by }) : refuse('wrong-mode', NO_ADVANCE),
      );
    default:
      return command(() => ok({ ...action, by }));
  }
}

function joinEvent(
  { seats }: Room,
  { token, name, cards, seatCode }: JoinRequest,
  { maxPlayers, isOffensive }: JoinPolicy,
): Result<RoomEvent> {
  if (seatCode !== undefined) {
    const seat = seats.withName(name);
    return seat && seatCodeOf(seat) === seatCode
      ? ok({ do: 'transfer', seat: seat.number, token })
      : WRONG_SEAT_CODE;
  }
  if (isOffensive(name) && !seats.isNameAllowed(name)) {
    return refuse('bad-name', msg('That name is not allowed here. Choose another.'));
  }
  if (seats.size < maxPlayers) return ok({ do: 'join', token, name, cards });
  return refuse(
    'room-full',
    msg('This room is full: it takes {count, plural, one {# player} other {# players}}.', {
      count: maxPlayers,
    }),
  );
}

function startEvent(
  { match, round }: Room,
  start: Sent<Extract<Action, { do: 'start' }>>,
): Result<RoomEvent> {
  if (round >= MAX_ROUNDS) {
    return refuse(
      'room-full',
      msg('A room plays {max, number} rounds. Open a new one.', { max: MAX_ROUNDS }),
    );
  }
  const { config, dealt } = match;
  const puzzles = config.mode === 'paced' ? dealPaced(config, dealt) : dealRounds(config, dealt, 1);
  if (!puzzles.ok) return puzzles;
  const [puzzle, ...more] = puzzles.value as [Puzzle, ...Puzzle[]];
  return ok({ ...start, puzzle, rules: ROOM_RULES, ...(more.length > 0 && { more }) });
}

/** The start that the server makes for the host, once `room.advanceAt` has come. */
export function advanceEvent(room: Room): Result<RoomEvent> {
  return startEvent(room, { do: 'start', by: HOST, id: `auto${room.round}`, round: room.round });
}

function moveEvent({ match, round }: Room, move: Sent<Move>): Result<RoomEvent> {
  const { by, id } = move;
  const verdict = move.round === round ? match.running?.round.precheck?.(by, move) : undefined;
  return verdict === 'false-claim' ? ok({ do: verdict, by, id, round }) : (verdict ?? ok(move));
}
