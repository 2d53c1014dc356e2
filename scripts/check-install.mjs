// Installs Parlour outside the checkout in each documented way, with the `node` and `npm` on the PATH, and uses it.
// The git and clone parts take the last commit. On Node 20 each part compiles better-sqlite3, which takes minutes.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, cloneInto, ENVIRONMENT, NO_COMPILER, run, runParts } from './platforms/programs.mjs';
import { checkRoomSurvivesRestart } from './platforms/server-checks.mjs';

const hasSqlite = process.getBuiltinModule('node:sqlite') !== undefined;
const optionsIn = (cwd) => ({
  cwd,
  env: { ...ENVIRONMENT, ...(hasSqlite && NO_COMPILER), PARLOUR_DATA: join(cwd, 'data') },
});

const BOT = `
  import { startGame } from 'parlour-games';
  import { joinRoom } from 'parlour-games/client';
  console.log(startGame('ghosts').ok, typeof joinRoom);
`;

function pack(scratch) {
  const output = run('npm', ['pack', '--json', '--pack-destination', scratch], { cwd: CHECKOUT });
  // npm 12 prints an object keyed by name, and earlier versions an array.
  return join(scratch, Object.values(JSON.parse(output))[0].filename);
}

async function checkCommand(command, options) {
  const output = run(command, ['hangman', '--word', 'ox', '--json'], { ...options, input: 'o\nx\n' });
  assert.equal(JSON.parse(output.trim().split('\n').at(-1)).status, 'won');
  run(command, ['cards', '--balls', '75', '--count', '2', '--out', 'cards.pdf'], options);
  await checkRoomSurvivesRestart([command, ['serve', '--port', '0'], options]);
  return 'the command plays, prints, serves the app and hosts a room';
}

async function installInProject(scratch, ...args) {
  const options = optionsIn(scratch);
  writeFileSync(join(scratch, 'package.json'), '{}');
  run('npm', ['install', ...args], options);
  assert.equal(run('node', ['--input-type', 'module', '--eval', BOT], options), 'true function\n');
  return `the library loads, and ${await checkCommand(join(scratch, 'node_modules/.bin/parlour'), options)}`;
}

function installGlobally(scratch, source) {
  run('npm', ['install', '--global', '--prefix', join(scratch, 'global'), source], optionsIn(scratch));
  return checkCommand(join(scratch, 'global/bin/parlour'), optionsIn(scratch));
}

await runParts({
  tarball: (scratch) => installInProject(scratch, pack(scratch)),
  // npm 12 refuses git URLs without this flag.
  git: (scratch) => installInProject(scratch, '--allow-git=root', `git+${pathToFileURL(CHECKOUT)}`),
  global: (scratch) => installGlobally(scratch, pack(scratch)),
  clone(scratch) {
    const clone = cloneInto(join(scratch, 'clone'));
    run('npm', ['run', 'build'], optionsIn(clone));
    return installGlobally(scratch, clone);
  },
});
