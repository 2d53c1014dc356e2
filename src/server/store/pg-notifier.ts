// i18n-ignore-file: SQL
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type Transaction } from 'kysely';
import pg from 'pg';
import type { ChangeListener, ChangeNotifier, Tables } from './database.ts';

const CHANNEL = 'parlour_rooms';
/** A payload must be under 8,000 bytes. */
const CODES_PER_PAYLOAD = 500;
const RECONNECT_MS = 250;
const HEARTBEAT_MS = 5000;
/** Also how often rooms are polled while notifications do not arrive. */
const ECHO_TIMEOUT_MS = 500;

/** Tells servers which rooms to read again, by NOTIFY. A payload is the sender's id, and then room codes. */
export class PgNotifier implements ChangeNotifier {
  readonly #settings: pg.ClientConfig;
  readonly #pool: pg.Pool;
  readonly #sender = randomUUID();
  readonly #closing = new AbortController();
  #listening: Promise<void> | undefined;
  #isDelivering = true;
  #firstCheck: Promise<void> | undefined;
  #finishFirstCheck = () => {};

  constructor(settings: pg.ClientConfig, pool: pg.Pool) {
    this.#settings = { ...settings, query_timeout: HEARTBEAT_MS };
    this.#pool = pool;
  }

  async notify(transaction: Transaction<Tables>, codes: readonly string[]): Promise<void> {
    for (let from = 0; from < codes.length; from += CODES_PER_PAYLOAD) {
      const payload = [this.#sender, ...codes.slice(from, from + CODES_PER_PAYLOAD)].join(' ');
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(transaction);
    }
  }

  listen(listener: ChangeListener): void {
    this.#firstCheck = new Promise((resolve) => {
      this.#finishFirstCheck = resolve;
    });
    this.#listening = this.#keepListening(listener);
  }

  async isDelivering(): Promise<boolean> {
    await this.#firstCheck;
    return this.#isDelivering;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#listening;
  }

  async #keepListening(listener: ChangeListener): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      // The rooms and /healthz report an outage, so it is not logged here.
      await this.#listenUntilDisconnected(listener).catch(() => {});
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #listenUntilDisconnected(listener: ChangeListener): Promise<void> {
    const client = new pg.Client(this.#settings);
    const connection = new AbortController();
    const { signal } = connection;
    const abort = () => connection.abort();
    this.#closing.signal.addEventListener('abort', abort, { signal });
    client.on('error', abort);
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...codes] = payload.split(' ');
      if (sender !== this.#sender) for (const code of codes) listener.onChange(code);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      // Whatever was sent while nobody listened is lost.
      if (!signal.aborted) listener.onChange();
      while (!signal.aborted) {
        const wasDelivering = this.#isDelivering;
        this.#isDelivering = await this.#echoes(client, signal);
        this.#finishFirstCheck();
        if (wasDelivering && !this.#isDelivering) listener.onUndelivered();
        if (wasDelivering && this.#isDelivering) await sleep(HEARTBEAT_MS, undefined, { signal });
        else listener.onChange();
      }
    } finally {
      abort();
      await client.end();
    }
  }

  /**
   * Whether a notification to this server comes back. A pooler in transaction mode accepts LISTEN and then
   * drops what arrives. It would pass one that the listener sent itself, so another connection sends it.
   */
  async #echoes(client: pg.Client, signal: AbortSignal): Promise<boolean> {
    let echoed = false;
    const onNotification = ({ payload }: pg.Notification) => {
      echoed ||= payload === this.#sender;
    };
    client.on('notification', onNotification);
    await this.#pool.query('select pg_notify($1, $2)', [CHANNEL, this.#sender]);
    if (!echoed) await sleep(ECHO_TIMEOUT_MS, undefined, { signal });
    // This fails if the connection is dead. If it is only slow, the notification comes before the answer.
    if (!echoed) await client.query('select 1');
    client.off('notification', onNotification);
    return echoed;
  }
}
