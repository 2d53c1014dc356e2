import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { type Outcome, ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { mediaShownTo } from '../../rooms/media.ts';
import { MEDIA_PATH, MEDIA_TOO_LARGE, ROOM_HEADER, TOKEN_HEADER } from '../../rooms/media-route.ts';
import { HOST } from '../../rooms/protocol.ts';
import { NO_SEAT, NOT_HOST, type Room } from '../../rooms/room.ts';
import { readRoomCode } from '../../rooms/room-code.ts';
import { roomState, seatState } from '../../rooms/states.ts';
import { MEDIA_ID } from '../../words/entry-schema.ts';
import { MAX_MEDIA_BYTES } from '../../words/media-limits.ts';
import { checkOwnMedia } from '../../words/own-media.ts';
import type { MediaStore } from '../store/media-store.ts';
import { hashToken } from './admission.ts';
import { type ServerContext, SLOW_DOWN } from './connection.ts';
import { reportFailure } from './failures.ts';
import { NO_ROOM, ROOM_GONE } from './live-room.ts';
import type { TokenBuckets } from './token-bucket.ts';

type MediaRequest = FastifyRequest<{ Params: { id: string } }>;

/** The same for a file that is not there and one that is not yet to be seen. */
const NO_MEDIA = refuse('no-media', msg('This room shows no such picture or recording.'));
const BAD_UPLOAD = refuse('bad-message', msg('Send a picture or recording as plain bytes.'));
const SERVER_FULL = refuse(
  'too-much-media',
  msg('This server holds as many pictures and recordings as it allows. Try again later.'),
);
const STATUS_CODES: Readonly<Record<string, number>> = {
  'no-seat': 403,
  'not-host': 403,
  'no-media': 404,
  'too-large': 413,
  'slow-down': 429,
  unavailable: 503,
  'not-stored': 503,
};

const sendRefusal = (reply: FastifyReply, refusal: Refusal) =>
  reply.code(STATUS_CODES[refusal.code] ?? 400).send(refusal);

/** Files go over HTTP, so that no move waits behind one. `downloads` limits each seat. */
export function serveMedia(
  app: FastifyInstance,
  store: MediaStore,
  downloads: TokenBuckets,
  context: ServerContext,
): void {
  const { mediaFiles, mediaBytes } = context.limits;
  const outcomes = {
    stored: { ok: true },
    'no-room': ROOM_GONE,
    'server-full': SERVER_FULL,
    'room-full': refuse(
      'too-much-media',
      msg(
        'A room holds up to {files, number} pictures and recordings, and {megabytes, number} MB. Use a shorter list, or open a new room.',
        { files: mediaFiles, megabytes: mediaBytes / 1e6 },
      ),
    ),
  } as const;
  // i18n-ignore: log
  const fail = (error: unknown) => reportFailure(context, 'A request failed', error);

  /** Gives the room's code if `check` passes. A wrong code gets the same answer as a wrong token. */
  async function authorise(
    { headers }: MediaRequest,
    check: (room: Room, seat: number, code: string) => Refusal | undefined,
  ): Promise<Result<string>> {
    const code = readRoomCode(String(headers[ROOM_HEADER]));
    if (code === undefined) return NO_SEAT;
    const found = await context.rooms.get(code).query((room) => {
      const seat = room.seatWith(hashToken(String(headers[TOKEN_HEADER])));
      return seat === undefined ? NO_SEAT : (check(room, seat, code) ?? ok(code));
    });
    return found === NO_ROOM ? NO_SEAT : found;
  }

  async function upload(request: MediaRequest): Promise<Outcome> {
    const { body, params } = request;
    const code = await authorise(request, (_, seat) => (seat === HOST ? undefined : NOT_HOST));
    if (!code.ok) return code;
    const media = body instanceof Uint8Array ? checkOwnMedia(params.id, body) : BAD_UPLOAD;
    return media.ok ? outcomes[await store.add(code.value, params.id, media.value)] : media;
  }

  async function download(request: MediaRequest) {
    const { id } = request.params;
    const code = await authorise(request, (room, number, code) => {
      if (!downloads.of(`${code} ${number}`).take()) return SLOW_DOWN;
      const seat = room.seats.get(number);
      const isShown = !seat || mediaShownTo(roomState(code, room), seatState(room, seat)).has(id);
      return isShown && MEDIA_ID.test(id) ? undefined : NO_MEDIA;
    });
    if (!code.ok) return code;
    const media = await store.read(code.value, id);
    return media ? ok(media) : NO_MEDIA;
  }

  app.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, body, done) =>
    done(null, body),
  );
  app.put(
    `/${MEDIA_PATH}/:id`,
    {
      bodyLimit: MAX_MEDIA_BYTES,
      errorHandler: ({ statusCode }, _, reply) =>
        sendRefusal(reply, statusCode === 413 ? MEDIA_TOO_LARGE : BAD_UPLOAD),
    },
    async (request, reply) => {
      const outcome = await upload(request as MediaRequest).catch(fail);
      return outcome.ok ? outcome : sendRefusal(reply, outcome);
    },
  );
  app.get(`/${MEDIA_PATH}/:id`, async (request: MediaRequest, reply) => {
    const media = await download(request).catch(fail);
    reply.header('cache-control', 'no-store');
    return media.ok ? reply.type(media.value.type).send(media.value.bytes) : sendRefusal(reply, media);
  });
}
