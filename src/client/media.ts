import { type Outcome, refuse } from '../core/result.ts';
import { loadCatalogue } from '../i18n/locale.ts';
import { msg } from '../i18n/messages.ts';
import { MEDIA_PATH, MEDIA_TOO_LARGE, ROOM_HEADER, TOKEN_HEADER } from '../rooms/media-route.ts';
import type { Media, MediaType } from '../words/media.ts';
import { MAX_MEDIA_BYTES } from '../words/media-limits.ts';

const NOT_SENT = refuse(
  'unreachable',
  msg('A picture or recording did not reach the server. Check the network, and try again.'),
);

export interface SeatAddress {
  /** The server's, without a slash at the end. */
  readonly url: string;
  readonly code: string;
  readonly token: string;
}

function request({ url, code, token }: SeatAddress, id: string, body?: Uint8Array): Promise<Response> {
  const headers = { [ROOM_HEADER]: code, [TOKEN_HEADER]: token };
  const upload = body && {
    method: 'PUT',
    body: new Uint8Array(body),
    headers: { ...headers, 'content-type': 'application/octet-stream' },
  };
  return fetch(`${url}/${MEDIA_PATH}/${encodeURIComponent(id)}`, upload ?? { headers });
}

export async function uploadMedia(seat: SeatAddress, id: string, bytes: Uint8Array): Promise<Outcome> {
  if (bytes.length > MAX_MEDIA_BYTES) return MEDIA_TOO_LARGE;
  try {
    const answer = (await (await request(seat, id, bytes)).json()) as Outcome;
    if (!answer.ok) await loadCatalogue();
    // A proxy's error is no outcome.
    return typeof answer.ok === 'boolean' ? answer : NOT_SENT;
  } catch {
    return NOT_SENT;
  }
}

export async function downloadMedia(seat: SeatAddress, id: string): Promise<Media | undefined> {
  try {
    const response = await request(seat, id);
    const bytes = new Uint8Array(await response.arrayBuffer());
    return response.ok ? { type: response.headers.get('content-type') as MediaType, bytes } : undefined;
  } catch {
    return undefined;
  }
}
