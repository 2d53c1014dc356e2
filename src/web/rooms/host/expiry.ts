import { t } from '../../../i18n/messages.ts';

const TIMEOUT_MS = 3000;
const HOUR_MS = 3_600_000;

interface HostedRoom {
  readonly code: string;
  readonly token: string;
}

/** Null for a room that is gone, and undefined if the server does not say. */
async function fetchExpiry(server: string, { code, token }: HostedRoom): Promise<number | null | undefined> {
  try {
    const response = await fetch(`${server}api/room-expiry`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ code, token }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response.ok ? ((await response.json()) as { expiresInMs: number | null }).expiresInMs : undefined;
  } catch {
    return undefined;
  }
}

/** The rooms, without those that the server says are gone. */
export async function findOpenRooms<Room extends HostedRoom>(server: string, rooms: readonly Room[]) {
  const expiries = await Promise.all(rooms.map((room) => fetchExpiry(server, room)));
  return rooms.flatMap((room, index) => {
    const expiresInMs = expiries[index];
    return expiresInMs === null ? [] : { ...room, expiresInMs };
  });
}

export function describeExpiry(ms: number): string {
  const hours = Math.round(ms / HOUR_MS);
  if (hours >= 48)
    return t('Expires in {days, plural, one {# day} other {# days}}', { days: Math.round(hours / 24) });
  if (ms >= HOUR_MS) return t('Expires in {hours, plural, one {# hour} other {# hours}}', { hours });
  return t('Expires in less than an hour');
}
