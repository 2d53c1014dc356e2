import { spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostRoom, joinRoom } from '../../src/client/index.ts';
import type { Figure } from '../run.ts';
import { accepted, megabytes } from './figures.ts';
import { storeLongLog } from './long-log.ts';
import { beside, Cleanup, startParlour, startProcess } from './processes.ts';

const MAX_PAUSE_MS = 100;
const CLAIMANTS = 2000;
const STACKED_ACCENTS = `a${'\u0301\u0323'.repeat(40_000)}`;

/** A server with a bystander on it. `measure` records the longest wait of its moves while `work` runs. */
async function startScene(store: string[], figures: Figure[], cleanup: Cleanup) {
  const server = cleanup.stops(await startParlour([...store, '--log', 'silent']));
  const bystander = cleanup.stops(startProcess(beside('bystander.mjs'), [server.url]));
  await bystander.firstOutput();
  async function measure<T>(what: string, work: () => Promise<T>): Promise<T> {
    await bystander.ask({ order: 'start' });
    const startedAt = performance.now();
    const result = await work();
    const seconds = (performance.now() - startedAt) / 1000;
    const { worstMs } = await bystander.ask<{ worstMs: number }>({ order: 'stop' });
    figures.push({
      name: `A bystander's slowest move during ${what}`,
      measured: `${worstMs.toFixed(0)} ms (the work took ${seconds.toFixed(1)} s)`,
      target: `under ${MAX_PAUSE_MS} ms`,
      met: worstMs < MAX_PAUSE_MS,
    });
    return result;
  }
  return { server, url: server.url, measure };
}

async function mustBeRefused(entering: Promise<unknown>): Promise<void> {
  if (await entering.catch(() => undefined)) throw new Error('Bad input was accepted.');
}

async function largeInput(figures: Figure[], cleanup: Cleanup): Promise<void> {
  const { url, measure } = await startScene(cleanup.sqlite(), figures, cleanup);
  await measure('nothing else', () => sleep(2000));
  await measure('160 kB of stacked accents as a name, a seed, a word and a clue', async () => {
    await mustBeRefused(joinRoom(url, 'BCDFGH', { name: STACKED_ACCENTS }));
    for (const field of ['seed', 'word', 'clue']) {
      await mustBeRefused(
        hostRoom(url, { game: 'hangman', options: { word: 'cat', [field]: STACKED_ACCENTS } }),
      );
    }
  });
  const words = Array.from({ length: 120_000 }, (_, index) =>
    [...(26 ** 3 + index).toString(26)]
      .map((digit) => String.fromCharCode(97 + parseInt(digit, 26)))
      .join(''),
  );
  await measure('opening a room with 120,000 words, and five starts', async () => {
    const host = cleanup.closes(await hostRoom(url, { game: 'hangman', options: { words } }));
    for (let round = 0; round < 5; round++) await accepted(host.start());
  });
}

async function paperHall(figures: Figure[], cleanup: Cleanup): Promise<void> {
  const store = cleanup.sqlite();
  const first = await startScene(store, figures, cleanup);
  const { code, token } = await first.measure(
    '20 rounds of a 90-ball hall with 10,000 paper cards',
    async () => {
      const host = await hostRoom(first.url, { game: 'bingo', paper: 10_000, options: { balls: 90 } });
      const player = await joinRoom(first.url, host.code, { name: 'Ana' });
      for (let round = 0; round < 20; round++) await accepted(host.start());
      for (const member of [host, player]) member.close();
      return host;
    },
  );
  await first.server.kill();
  const { url, measure } = await startScene(store, figures, cleanup);
  cleanup.closes(await measure('the replay of that hall', () => hostRoom(url, { code, token })));
}

async function manyClaims(figures: Figure[], cleanup: Cleanup): Promise<void> {
  const { url, measure } = await startScene(cleanup.sqlite(), figures, cleanup);
  const host = cleanup.closes(await hostRoom(url, { game: 'bingo', options: { balls: 75 } }));
  const joining = Array.from({ length: CLAIMANTS }, async (_, seat) =>
    cleanup.closes(await joinRoom(url, host.code, { name: `Player ${seat}` })),
  );
  const players = await Promise.all(joining);
  await measure('the deal and 75 calls in a hall of 2,000', async () => {
    await accepted(host.start());
    for (let call = 0; call < 75; call++) await accepted(host.play(''));
  });
  await measure('2,000 good claims at once', () =>
    Promise.all(players.map((player) => accepted(player.play('bingo')))),
  );
}

async function longLog(figures: Figure[], cleanup: Cleanup): Promise<void> {
  const store = cleanup.sqlite();
  const seat = await storeLongLog(store[1]);
  const { server, url, measure } = await startScene(store, figures, cleanup);
  const host = cleanup.closes(await measure('the replay of a million entries', () => hostRoom(url, seat)));
  figures.push(megabytes('Peak memory after that replay', (await server.usage()).peakMb, 300));
  const limitFileSize = (bytes: string) =>
    spawnSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]).status;
  if (limitFileSize('1') === 0) {
    await measure('20 requests in that room that a full disk refuses', async () => {
      for (let request = 0; request < 20; request++) {
        if ((await host.lock()).ok) throw new Error('A request was stored on a full disk.');
      }
    });
    limitFileSize('unlimited');
  }
  await measure('the deletion of that room', () => accepted(host.delete()));
}

/** What one room's heavy work costs a player in another. */
export async function benchStalls(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const scene of [largeInput, paperHall, manyClaims, longLog]) {
    await Cleanup.after((cleanup) => scene(figures, cleanup));
  }
  return figures;
}
