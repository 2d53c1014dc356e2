import { type Outcome, ok, type Result, refuse } from '../../core/result.ts';
import { readHello, readRequest } from '../../rooms/messages.ts';
import { HOST, type Request, type Welcome } from '../../rooms/protocol.ts';
import { answerQuery, isQuery } from '../../rooms/queries.ts';
import { NOT_HOST } from '../../rooms/room.ts';
import type { Screen } from './audience.ts';
import type { Door, Place } from './door.ts';
import { Allowance } from './limits.ts';
import { NO_ROOM, NOT_STORED, ROOM_GONE, type Services, UNAVAILABLE } from './live-room.ts';
import type { LiveRooms } from './live-rooms.ts';
import { wishTo } from './wishes.ts';

const SLOW_DOWN = refuse('slow-down', 'That was too many messages at once. Wait a moment.');
const OUT_OF_ORDER = refuse('bad-message', 'Enter a room once, and before anything else.');
const FOR_PLAYERS: readonly Request['do'][] = ['move', 'cards'];
/** These read a whole list or a whole room, and so count as many messages. */
const DEAR: readonly Request['do'][] = ['start', 'change', 'results'];
const DEAR_COST = 25;

export interface House extends Services {
  readonly door: Door;
  readonly rooms: LiveRooms;
  addresses(): readonly string[];
}

/** Serves one connection. Who it is comes from its hello alone: no later message names a sender. */
export function serveVisit(screen: Screen, address: string, house: House): void {
  const { limits, logger } = house;
  const messages = new Allowance(limits.messages);
  const excess = new Allowance(limits.messages);
  const hangUp = () => screen.conn.close();
  const patience = setTimeout(hangUp, limits.helloMs);
  let place: Place | 'entering' | undefined;
  screen.once('disconnect', () => clearTimeout(patience));

  async function hello(input: unknown): Promise<Result<Welcome>> {
    const greeting = place ? OUT_OF_ORDER : readHello(input);
    if (!greeting.ok) return greeting;
    place = 'entering';
    const admitted = await house.door.admit(screen, address, greeting.value).catch(failed);
    place = admitted.ok ? admitted.value : undefined;
    if (!admitted.ok) return admitted;
    clearTimeout(patience);
    return ok({ now: Date.now(), addresses: admitted.value.seat === HOST ? house.addresses() : [] });
  }

  async function ask(input: unknown): Promise<Outcome | Result<unknown>> {
    if (typeof place !== 'object') return OUT_OF_ORDER;
    const request = readRequest(input);
    if (!request.ok) return request;
    if (place.seat !== HOST && !FOR_PLAYERS.includes(request.value.do)) return NOT_HOST;
    if (DEAR.includes(request.value.do) && !messages.take(DEAR_COST)) return SLOW_DOWN;
    const outcome = await carryOut(request.value, place, house.rooms);
    return outcome === NO_ROOM ? ROOM_GONE : outcome;
  }

  function failed(error: unknown) {
    logger.error({ cause: String(error) }, 'A request failed');
    return house.log.isOutage(error) ? UNAVAILABLE : NOT_STORED;
  }

  screen.onAny((event: unknown, input: unknown, reply: unknown) => {
    const serve = event === 'hello' ? hello : event === 'ask' ? ask : undefined;
    if (!serve || typeof reply !== 'function') hangUp();
    else if (messages.take())
      void serve(input)
        .catch(failed)
        .then((result) => reply(result));
    else if (excess.take()) reply(SLOW_DOWN);
    else hangUp();
  });
}

async function carryOut(request: Request, { code, room, seat }: Place, rooms: LiveRooms) {
  if (request.do === 'ping') return { ok: true } as const;
  if (isQuery(request)) {
    const answer = await room.look((stored) => ok(answerQuery(stored, request, seat)));
    return answer.ok ? answer.value : answer;
  }
  if (request.do === 'delete') {
    await rooms.delete(code);
    room.catchUp();
    return { ok: true } as const;
  }
  const wish = await wishTo(request, seat);
  return wish.ok ? room.ask(wish.value, request.do === 'start') : wish;
}
