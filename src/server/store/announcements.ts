import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type Transaction } from 'kysely';
import pg from 'pg';
import type { Tables } from './database.ts';

const CHANNEL = 'parlour_rooms';
/** A payload must be under 8,000 bytes. */
const CODES_AT_ONCE = 500;
const REDIAL_MS = 250;
const HEARTBEAT_MS = 5000;

/** Tells servers which rooms to read again, by NOTIFY. An announcement carries no news itself. */
export class Announcements {
  readonly #settings: pg.ClientConfig;
  readonly #sender = randomUUID();
  readonly #closing = new AbortController();
  #listening: Promise<void> | undefined;

  constructor(settings: pg.ClientConfig) {
    this.#settings = { ...settings, query_timeout: HEARTBEAT_MS };
  }

  async announce(transaction: Transaction<Tables>, codes: readonly string[]): Promise<void> {
    for (let from = 0; from < codes.length; from += CODES_AT_ONCE) {
      const payload = [this.#sender, ...codes.slice(from, from + CODES_AT_ONCE)].join(' ');
      await sql`select pg_notify(${CHANNEL}, ${payload})`.execute(transaction);
    }
  }

  listen(changed: (code?: string) => void): void {
    this.#listening = this.#keepListening(changed);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#listening;
  }

  async #keepListening(changed: (code?: string) => void): Promise<void> {
    const { signal } = this.#closing;
    while (!signal.aborted) {
      // The rooms and /healthz report an outage, so it needs no word here.
      await this.#listenUntilCut(changed).catch(() => {});
      await sleep(REDIAL_MS, undefined, { signal }).catch(() => {});
    }
  }

  async #listenUntilCut(changed: (code?: string) => void): Promise<void> {
    const client = new pg.Client(this.#settings);
    const cut = new AbortController();
    const giveUp = () => cut.abort();
    this.#closing.signal.addEventListener('abort', giveUp, { signal: cut.signal });
    client.on('error', giveUp);
    client.on('notification', ({ payload = '' }) => {
      const [sender, ...codes] = payload.split(' ');
      if (sender !== this.#sender) for (const code of codes) changed(code);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      // Whatever was announced while nobody listened is lost.
      if (!cut.signal.aborted) changed();
      for (;;) {
        await sleep(HEARTBEAT_MS, undefined, { signal: cut.signal });
        await client.query('select 1');
      }
    } finally {
      giveUp();
      await client.end();
    }
  }
}
