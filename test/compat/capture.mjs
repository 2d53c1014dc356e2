// Records what a built release does, as fixtures for the tests in this folder:
//   node test/compat/capture.mjs RELEASE_FOLDER
// They go in fixtures/VERSION, which must not exist yet: a fixture is never regenerated.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { readFlags, runWithJson } from './scenarios/command.mjs';
import { useLibrary } from './scenarios/library.mjs';
import { normalise } from './scenarios/recording.mjs';
import { ROOM_SCENARIOS, topRow } from './scenarios/rooms.mjs';
import { fetchRoutes, resumeRooms, sendMessages } from './scenarios/server.mjs';
import { installDatabase } from './scenarios/stored-rooms.mjs';

/** Longer than a server holds back any update. */
const SETTLE_MS = 1500;

const release = resolve(process.argv[2] ?? '');
const command = join(release, 'dist/cli/parlour.js');
if (!process.argv[2] || !existsSync(command)) throw new Error('Give the folder of a built release.');
const { version } = JSON.parse(readFileSync(join(release, 'package.json'), 'utf8'));
const fixtures = fileURLToPath(new URL(`fixtures/${version}`, import.meta.url));
if (existsSync(fixtures)) throw new Error(`Release ${version} has been captured already.`);
mkdirSync(join(fixtures, 'client'), { recursive: true });

const scratch = mkdtempSync(join(tmpdir(), 'parlour-capture-'));
const newFolder = () => mkdtempSync(join(scratch, 'data-'));
const importBuilt = (name) => import(pathToFileURL(join(release, 'dist/lib', name)).href);

/** One record a line, so that a file can be read and searched. */
function save(name, records) {
  const lines = Object.entries(records).map(
    ([key, value]) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`,
  );
  writeFileSync(join(fixtures, `${name}.json`), `{\n${lines.join(',\n')}\n}\n`);
}

async function capture(name, scenario) {
  const records = {};
  await scenario(async (key, value) => {
    if (key in records) throw new Error(`"${key}" is recorded twice in ${name}.`);
    records[key] = normalise(typeof value === 'function' ? await sleep(SETTLE_MS).then(value) : value);
  });
  save(name, records);
}

async function withServer(folder, use) {
  const server = spawn(process.execPath, [command, 'serve', '--port', '0', '--metrics'], {
    env: { ...process.env, PARLOUR_DATA: folder },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = await once(server.stdout, 'data');
    return await use(`http://127.0.0.1:${/localhost:(\d+)/.exec(greeting)[1]}/`);
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

function copyClient(name) {
  const source = join(release, 'dist/lib', name);
  copyFileSync(source, join(fixtures, 'client', name));
  for (const [, chunk] of readFileSync(source, 'utf8').matchAll(/from "\.\/(.+?)"/g)) copyClient(chunk);
}

/** Leaves a room of each mode paused in its second round. */
async function leaveRooms({ hostRoom, joinRoom }, url) {
  const leave = async (setup, nextMove, play) => {
    const host = await hostRoom(url, setup);
    const ana = await joinRoom(url, host.code, { name: 'Ana' });
    const ben = await joinRoom(url, host.code, { name: 'Ben' });
    await host.start();
    await sleep(SETTLE_MS);
    await play(host, ana, ben);
    await host.pause();
    for (const member of [ana, ben, host]) member.close();
    return { code: host.code, hostToken: host.token, playerToken: ana.token, nextMove };
  };
  const words = [
    { word: 'año', clue: 'Year' },
    { word: 'oca', clue: 'Goose' },
  ];
  const race = { game: 'hangman', rounds: 2, options: { words, lang: 'es', seed: 's' } };
  const turns = { game: 'bulls', mode: 'turns', options: { secret: '3826' } };
  const hall = { game: 'bingo', cards: 2, paper: 6, options: { seed: 's', balls: 75 } };
  return {
    race: await leave(race, 'o', async (host, ana, ben) => {
      for (const move of 'oañc') await ana.play(move);
      for (const move of 'zxwqkj') await ben.play(move);
      await host.start();
      await ana.play('a');
    }),
    turns: await leave(turns, '5678', async (host, ana, ben) => {
      await ana.play('1234');
      await ben.play('3826');
      await host.start();
      await ben.play('9012');
    }),
    hall: await leave(hall, 'bingo', async (host, ana, ben) => {
      const callRowOf = async (player) => {
        await sleep(SETTLE_MS);
        for (const ball of topRow(player.cards[0])) await host.play(ball);
      };
      await callRowOf(ben);
      await ben.play('bingo');
      await host.play(':close');
      await host.start();
      await callRowOf(ana);
    }),
  };
}

try {
  const client = await importBuilt('client.js');
  copyClient('client.js');
  await capture('library', async (record) => useLibrary(await importBuilt('index.js'), record));
  await capture('flags', (record) => readFlags(command, newFolder(), record));
  await capture('json', (record) => runWithJson(command, newFolder(), record));
  await withServer(newFolder(), async (url) => {
    await capture('routes', (record) => fetchRoutes(url, record));
    await capture('wire', (record) => sendMessages(url, record));
    for (const [name, scenario] of Object.entries(ROOM_SCENARIOS)) {
      await capture(name, (record) => scenario(client, url, record));
    }
  });

  const [written, reopened] = [newFolder(), newFolder()];
  const rooms = await withServer(written, (url) => leaveRooms(client, url));
  save('stored-seats', rooms);
  copyFileSync(join(written, 'rooms.sqlite'), join(fixtures, 'rooms.sqlite'));
  installDatabase(join(fixtures, 'rooms.sqlite'), reopened);
  await withServer(reopened, (url) => capture('stored', (record) => resumeRooms(client, url, rooms, record)));
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
