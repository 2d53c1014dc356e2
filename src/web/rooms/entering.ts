import { RoomError } from '../../client/room-error.ts';
import { ok, type Refusal, type Result, refuse } from '../../core/result.ts';
import { currentLocale, setCatalogueLoader } from '../../i18n/locale.ts';

const RETRY_MS = 2000;

// A server's refusals carry their English. Every page of a room imports this file.
if (!/^en\b/.test(currentLocale()))
  setCatalogueLoader(async () => (await import('../../i18n/server-catalogue.ts')).SERVER_CATALOGUE);

/** After these, the saved token is of no more use. */
export function isSeatGone({ code }: Refusal): boolean {
  return ['no-seat', 'room-gone', 'removed', 'left', 'moved'].includes(code);
}

export function isTransient({ code }: Refusal): boolean {
  return ['unreachable', 'unavailable', 'slow-down'].includes(code);
}

/** Turns the rejection of `hostRoom` or `joinRoom` into a refusal. */
export async function toResult<M>(entering: Promise<M>): Promise<Result<M>> {
  try {
    return ok(await entering);
  } catch (error) {
    if (error instanceof RoomError) return refuse(error.code, error);
    throw error;
  }
}

/** Retries after transient refusals, until the returned function is called. */
export function enterWithRetries<M extends { close(): void }>(
  enter: () => Promise<M>,
  onEnter: (member: M) => void,
  onRefusal: (refusal: Refusal) => void,
): () => void {
  let isCancelled = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  async function attempt() {
    const entered = await toResult(enter());
    if (entered.ok) return isCancelled ? entered.value.close() : onEnter(entered.value);
    if (isCancelled) return;
    onRefusal(entered);
    if (isTransient(entered)) timer = setTimeout(attempt, RETRY_MS);
  }
  attempt();
  return () => {
    isCancelled = true;
    clearTimeout(timer);
  };
}
