// Installs Parlour outside the checkout, from `npm pack` and from a git URL, then plays and serves it.
// The git install takes the last commit. It needs the registry, and takes minutes where SQLite must compile.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath, pathToFileURL } from 'node:url';

const checkout = fileURLToPath(new URL('..', import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), 'parlour-install-'));
const env = { ...process.env, PARLOUR_DATA: join(scratch, 'data') };
const run = (cwd, program, args, input = '') =>
  execFileSync(program, args, { cwd, env, input, encoding: 'utf8' });

const SOURCES = {
  pack() {
    const [{ filename }] = JSON.parse(
      run(checkout, 'npm', ['pack', '--json', '--pack-destination', scratch]),
    );
    return join(scratch, filename);
  },
  git: () => `git+${pathToFileURL(checkout)}`,
};

const BOT = `
  import { startGame } from 'parlour-games';
  import { hostRoom, joinRoom } from 'parlour-games/client';
  const host = await hostRoom(process.argv[2], { game: 'hangman', mode: 'race', options: { word: 'a' } });
  const guest = await joinRoom(process.argv[2], host.code, { name: 'Bot' });
  await host.start();
  console.log(startGame('ghosts').ok, (await guest.play('a')).ok);
  guest.close();
  host.close();
`;

async function checkServer(project, command) {
  const server = spawn(command, ['serve', '--port', '0'], {
    cwd: project,
    env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(server, 'close');
  try {
    let url;
    for await (const line of createInterface(server.stdout)) {
      url = /http:\/\/localhost:\d+\//.exec(line)?.[0];
      if (url) break;
    }
    assert.ok(url, 'The server printed no address.');
    const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
    assert.equal((await fetch(new URL(script, url))).status, 200);
    writeFileSync(join(project, 'bot.mjs'), BOT);
    assert.equal(run(project, process.execPath, ['bot.mjs', url]), 'true true\n');
  } finally {
    server.kill();
    await closed;
  }
}

try {
  for (const [name, source] of Object.entries(SOURCES)) {
    const project = join(scratch, name);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    run(project, 'npm', ['install', '--no-audit', '--no-fund', source()]);
    const command = join(project, 'node_modules', '.bin', 'parlour');

    const lines = run(project, command, ['hangman', '--word', 'ox', '--json'], 'o\nx\n').trim().split('\n');
    assert.equal(JSON.parse(lines.at(-1)).status, 'won');
    run(project, command, ['cards', '--balls', '75', '--count', '2', '--out', 'cards.pdf']);
    await checkServer(project, command);
    console.log(`From ${name}: it plays, prints, serves the app and hosts a room.`);
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
