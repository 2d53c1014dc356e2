// The manual's examples, run and type-checked against the built package as a user would have it.
// A comment after `console.log(…);` is what that line must print.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './support/command.ts';
import { startServer } from './support/server.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const PAGES = ['README.md', 'docs/library.md', 'docs/rooms.md'];

const examples = PAGES.flatMap((page) =>
  [...readFileSync(join(ROOT, page), 'utf8').matchAll(/^```js\r?\n(.*?)^```/gms)].map(([, code], index) => ({
    page,
    number: index + 1,
    code,
    // An example of rooms is given a server's address as `url`.
    usesRooms: code.includes('parlour-games/client'),
  })),
);

function projectWith(sources) {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/parlour-games'), 'junction');
  for (const [name, text] of Object.entries(sources)) writeFileSync(join(folder, name), text);
  return (...args) =>
    spawnSync(process.execPath, args, {
      cwd: folder,
      encoding: 'utf8',
      timeout: 100_000,
      env: { NO_COLOR: '1' },
    });
}

test.each(PAGES)('%s has an example', (page) => {
  expect(examples.map((example) => example.page)).toContain(page);
});

test.each(examples)('example $number of $page prints what it says', async ({ code, usesRooms }) => {
  const server = usesRooms ? await startServer() : undefined;
  onTestFinished(async () => void (await server?.stop()));
  const node = projectWith({ 'example.mjs': `${server ? `const url = '${server.url}';\n` : ''}${code}` });
  const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  expect(node('example.mjs')).toMatchObject({ status: 0, stderr: '', stdout: promised.join('') });
});

test("the examples pass a strict check against the package's types, which catch a wrong option", () => {
  const sources = examples
    .filter(({ usesRooms }) => !usesRooms)
    .map(({ code }, index) => [`${index}.mts`, code]);
  sources.push([
    'wrong.mts',
    "import { startGame } from 'parlour-games';\n// @ts-expect-error\nstartGame('ghosts', { lives: 3 });",
  ]);
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2023'];
  const checked = projectWith(Object.fromEntries(sources))(tsc, ...flags, ...sources.map(([name]) => name));
  expect(checked).toMatchObject({ status: 0, stdout: '' });
});
