// i18n-ignore-file: what only an operator sees stays in English. What a host needs is translated.

import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { type Refusal, refuse } from '../core/result.ts';
import { activate, currentLocale } from '../i18n/locale.ts';
import { anyOf, localize, t } from '../i18n/messages.ts';
import { dataFolder } from '../server/data-folder.ts';
import { openBrowser } from '../server/open-browser.ts';
import { portHolder } from '../server/ports.ts';
import { HOUR_MS, LIMITS } from '../server/rooms/limits.ts';
import { createServer } from '../server/server.ts';
import { type Database, DatabaseUnusable } from '../server/store/database.ts';
import { NoSqliteDriver } from '../server/store/sqlite-drivers.ts';
import { BadInput, Failure } from './failure.ts';
import { printMessage, writeLines } from './output.ts';

export interface ServeFlags {
  readonly port: number;
  readonly lan?: true;
  readonly open?: true;
  readonly data?: string;
  readonly database?: string;
  readonly metrics?: true;
  readonly publicUrl?: string;
  readonly trustProxy?: true;
  readonly key?: string;
  readonly keep?: number;
  readonly maxRooms?: number;
  readonly maxPlayers?: number;
  readonly log: string;
}

// The built command is in dist/cli, beside the app.
const PAGES = fileURLToPath(new URL('../web', import.meta.url));
const MAX_PORTS_TRIED = 20;
const localAddress = (port: number) => `http://localhost:${port}/`;

export async function serve(flags: ServeFlags): Promise<void> {
  const publicUrl = flags.publicUrl ? readPublicUrl(flags.publicUrl) : undefined;
  if (flags.key?.trim() === '') throw new BadInput('The key is empty. Give one, or leave it out.');
  if (flags.database !== undefined) checkDatabaseUrl(flags.database);
  const { port: wanted, holder } = await choosePort(flags.port);
  if (holder === 'parlour') {
    if (flags.lan) printMessage(t('If phones cannot reach it, choose "Let phones join" in a room\'s lobby.'));
    if (flags.open) openBrowser(localAddress(wanted));
    return writeLines([t('Parlour is already running at {address}', { address: localAddress(wanted) })]);
  }

  // Where memory is plentiful, V8 lets the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=30');
  const database = await openDatabase(flags);
  const server = await createServer({
    pages: PAGES,
    setupWorker: new URL('setup-worker.js', import.meta.url),
    lan: flags.lan ?? false,
    database,
    publicUrl,
    trustProxy: flags.trustProxy,
    key: flags.key?.trim().normalize('NFC'),
    metrics: flags.metrics,
    logLevel: flags.log,
    limits: {
      rooms: flags.maxRooms ?? LIMITS.rooms,
      players: flags.maxPlayers ?? LIMITS.players,
      keepMs: flags.keep === undefined ? LIMITS.keepMs : flags.keep * HOUR_MS,
    },
  });
  const port = await server.listen(wanted).catch(async (error: NodeJS.ErrnoException) => {
    await server.close();
    throw new Failure(
      `Port ${wanted} cannot be used (${error.code ?? error.message}). Choose another with --port.`,
    );
  });
  // Closing a launcher's window sends SIGHUP. Elsewhere, a handler for it would defeat nohup.
  const hangUp = flags.open || process.platform === 'win32' ? ['SIGHUP'] : [];
  for (const signal of ['SIGINT', 'SIGTERM', ...hangUp]) process.once(signal, () => void server.close());
  if (wanted !== flags.port) {
    printMessage(
      t(
        'Another program holds port {port}. Games and lists that your browser saved belong to the\nusual address, {address}, and will not show at this one.',
        { port: String(flags.port), address: localAddress(flags.port) },
      ),
    );
  }
  if ('ok' in database) printMessage(`${localize(database)} ${t('Everything else works.')}`);
  const opening = [
    t('Parlour is ready at {address}', { address: localAddress(port) }),
    ...('ok' in database && !flags.lan ? [] : invitation(server.addresses(), flags)),
    ...(flags.open ? [t('To stop Parlour, close this window or press Ctrl+C.')] : []),
  ];
  // What the server sends must not depend on the language of the window that it was started in.
  activate('en', {});
  await writeLines(opening);
  if (flags.open) openBrowser(localAddress(port));
}

async function choosePort(usual: number) {
  for (let port = usual; port < Math.min(usual + MAX_PORTS_TRIED, 2 ** 16); port++) {
    const holder = port === 0 ? 'nobody' : await portHolder(port);
    if (holder !== 'other') return { port, holder };
  }
  throw new Failure(`Other programs hold port ${usual} and those after it. Choose another with --port.`);
}

async function openDatabase({ data, database }: ServeFlags): Promise<Database | Refusal> {
  try {
    if (database !== undefined) {
      const { openPostgres } = await import('../server/store/postgres.ts');
      return await openPostgres(database);
    }
    const { openSqlite } = await import('../server/store/sqlite.ts');
    return await openSqlite(data === undefined ? dataFolder() : resolve(data));
  } catch (error) {
    if (error instanceof NoSqliteDriver) return refuse('no-storage', error.reason);
    throw error instanceof DatabaseUnusable ? new Failure(error.message) : error;
  }
}

/** The text is never repeated, because it may hold a password. */
function checkDatabaseUrl(text: string): void {
  // An address with a user and no host names a Unix socket in its query.
  const whole = text.replace('@/', '@localhost/');
  const url = /^postgres(ql)?:\/\//.test(whole) && URL.canParse(whole) ? new URL(whole) : undefined;
  // A password with a bare / ? or # spills into these parts, and a message would show it as the host.
  if (url && !url.pathname.includes('@') && !url.hash && (url.username || !url.search.includes('@'))) return;
  throw new BadInput(
    '--database takes an address like postgres://user:password@host/name. Write / ? # in a password as %2F %3F %23.',
  );
}

function readPublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new BadInput(
      '--public-url takes the plain address that players open, like https://games.example.org/',
    );
  }
  return url.href.replace(/\/?$/, '/');
}

function invitation([address, ...others]: readonly string[], { lan, trustProxy }: ServeFlags): string[] {
  if (address === undefined) {
    if (lan)
      return [t('This computer is on no network, so phones cannot reach it. Connect it to their Wi-Fi.')];
    if (trustProxy) return ['Only this computer, and a proxy on it, can reach it.'];
    return [
      t('Only this computer can reach it. For phones, choose "Let phones join" in a room, or add --lan.'),
    ];
  }
  const code = renderUnicodeCompact(address, { border: 2 });
  // The blocks are the light squares, so a terminal with dark text needs its colours set.
  const coloured = process.stdout.isTTY && !process.env.NO_COLOR;
  const picture = coloured ? code.replace(/.+/g, '\u001B[97;40m$&\u001B[0m') : code;
  // Scripts may read the English line, which has no commas.
  const addresses = currentLocale() === 'en' ? others.join(' or ') : anyOf(others);
  const fallback = others.length > 0 ? [t('If that does not answer, try {addresses}', { addresses })] : [];
  return [t('Phones can open {address}', { address }), '', picture, ...fallback];
}
