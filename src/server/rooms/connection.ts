import { type Outcome, ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { seatCommand } from '../../rooms/commands.ts';
import {
  EXPENSIVE_REQUESTS,
  HOST,
  PLAYER_REQUESTS,
  type Request,
  type Welcome,
} from '../../rooms/protocol.ts';
import { answerQuery, isQuery } from '../../rooms/queries.ts';
import { readHello, readRequest } from '../../rooms/request-schemas.ts';
import { NOT_HOST } from '../../rooms/room.ts';
import { TimeSlice } from '../time-slice.ts';
import type { Admission, Membership } from './admission.ts';
import { reportFailure } from './failures.ts';
import { NO_ROOM, ROOM_GONE } from './live-room.ts';
import type { LiveRooms } from './live-rooms.ts';
import type { RoomServices } from './services.ts';
import type { SetupParser } from './setup-parser.ts';
import type { RoomSocket } from './sockets.ts';
import { TokenBucket } from './token-bucket.ts';

export const SLOW_DOWN = refuse('slow-down', msg('That was too many messages at once. Wait a moment.'));
const OUT_OF_ORDER = refuse('bad-message', msg('Enter a room once, and before anything else.'));
/** A request that reads a whole list or a whole room counts as this many more messages. */
const EXPENSIVE_REQUEST_COST = 25;

export interface ServerContext extends RoomServices {
  readonly admission: Admission;
  readonly rooms: LiveRooms;
  readonly parseSetup: SetupParser;
  addresses(): readonly string[];
}

/** Serves one connection. Its identity comes from its hello alone: no later message names a sender. */
export function handleConnection(socket: RoomSocket, address: string, context: ServerContext): void {
  const { limits } = context;
  const messages = new TokenBucket(limits.messages);
  const warnings = new TokenBucket(limits.messages);
  const close = () => socket.conn.close();
  const helloTimeout = setTimeout(close, limits.helloMs);
  // i18n-ignore: log
  const fail = (error: unknown) => reportFailure(context, 'A request failed', error);
  let membership: Membership | 'entering' | undefined;
  socket.once('disconnect', () => clearTimeout(helloTimeout));

  async function onHello(input: unknown): Promise<Result<Welcome>> {
    const hello = membership ? OUT_OF_ORDER : readHello(input);
    if (!hello.ok) return hello;
    membership = 'entering';
    const admitted = await context.admission.admit(socket, address, hello.value).catch(fail);
    membership = admitted.ok ? admitted.value : undefined;
    if (!admitted.ok) return admitted;
    clearTimeout(helloTimeout);
    return ok({ now: Date.now(), addresses: admitted.value.seat === HOST ? context.addresses() : [] });
  }

  async function onRequest(input: unknown): Promise<Outcome | Result<unknown>> {
    if (typeof membership !== 'object') return OUT_OF_ORDER;
    const request = readRequest(input);
    if (!request.ok) return request;
    const kind = request.value.do;
    if (membership.seat !== HOST && !PLAYER_REQUESTS.includes(kind)) return NOT_HOST;
    if (EXPENSIVE_REQUESTS.includes(kind) && !messages.take(EXPENSIVE_REQUEST_COST)) return SLOW_DOWN;
    const outcome = await handleRequest(request.value, membership, context);
    return outcome === NO_ROOM ? ROOM_GONE : outcome;
  }

  socket.onAny((event: unknown, input: unknown, reply: unknown) => {
    const handle = event === 'hello' ? onHello : event === 'ask' ? onRequest : undefined;
    if (!handle || typeof reply !== 'function') close();
    else if (messages.take())
      void handle(input)
        .catch(fail)
        .then((result) => reply(result));
    else if (warnings.take()) reply(SLOW_DOWN);
    else close();
  });
}

async function handleRequest(
  request: Request,
  { code, room, seat }: Membership,
  { rooms, parseSetup }: ServerContext,
): Promise<Outcome | Result<unknown>> {
  if (request.do === 'ping') return { ok: true };
  if (isQuery(request)) {
    const slice = new TimeSlice();
    return room.query((stored) =>
      answerQuery(stored, request, seat, () => (slice.isOver ? slice.next() : undefined)),
    );
  }
  if (request.do === 'delete') {
    await rooms.delete(code);
    return { ok: true };
  }
  const command = await seatCommand(request, seat, parseSetup);
  return command.ok ? room.execute(command.value, request.do === 'start') : command;
}
