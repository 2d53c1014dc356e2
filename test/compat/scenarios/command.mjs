import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

const LIST = 'apple,Red or green\nlemon,Sour\nmango\npeach\ngrape\nmelon\nguava\nolive\nquince\napple\n';

/** Each is a command line, and the lines of its input. `LIST` stands for a file. */
const RUNS = [
  ['hangman --word banana --clue Fruit', 'a', 'a', 'z', '12', ':nope', ':challenge', ':word banana'],
  ['hangman --words LIST --seed s --lives 2 --show-clue request', ':clue', 'z', 'x'],
  ['bulls --secret 3826', '1234', '12', '1123', 'abcd', ':hint', '3826'],
  ['bulls --seed s --symbols 123456 --repeats --length 3 --limit 2', '112', '345'],
  ['ghosts --at A1,C2,E5', 'B1', 'B1', 'Z9', ':chances', 'A1', ':giveup'],
  ['bingo --seed s --balls 30 --players 2', '', '', '99', ':undo', ':card 1', ':card'],
  ['bingo --seed s --balls 90 --players 2 --claims open', '', '17', ':claim 1', ':claim 3', ':close'],
  ['bingo --seed s --words LIST --players 1', '', 'kiwi'],
  ['solve bulls --secret 3826'],
  ['words LIST'],
  ['stats'],
  ['cards --seed s --count 2'],
  ['cards --seed s --balls 90 --count 1 --from 7'],
  ['cards --seed s --words LIST --count 1'],
  ['check 3W9G-7RA0-00B5 --called 13,19,41,56,63'],
  ['check 3W9G-7RA0-00B5 --called 13,19 --pattern line --pattern corners'],
  ['odds --balls 30 --cards 1'],
];

const BAD_RUNS = [
  'hangman --lives 0',
  'bulls --secret 1123',
  'play nonsense',
  'check XXXX',
  'hangman --nope',
];

const section = (help, heading) => help.split(`\n${heading}:\n`)[1]?.split('\n\n')[0] ?? '';

/** Each flag in a help text, and whether it takes a value. */
function flagsIn(help) {
  const flags = [...help.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)( [<[])?/gm)];
  return Object.fromEntries(flags.map(([, flag, value]) => [flag, value ? 'value' : 'switch']));
}

function commandIn(script, folder) {
  const { NODE_EXTRA_CA_CERTS, FORCE_COLOR, ...inherited } = process.env;
  const list = join(folder, 'list.csv');
  writeFileSync(list, LIST);
  return (line, input = []) => {
    const args = line.split(' ').map((arg) => (arg === 'LIST' ? list : arg));
    const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
      input: input.map((text) => `${text}\n`).join(''),
      env: { ...inherited, PARLOUR_DATA: folder },
      encoding: 'utf8',
    });
    return { status, stdout, stderr };
  };
}

const jsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

/** Reads the flags of every command from its help. */
export async function readFlags(script, folder, record) {
  const run = commandIn(script, folder);
  const visit = async (path) => {
    const { stdout } = run([...path, '--help'].join(' '));
    await record(['parlour', ...path].join(' '), flagsIn(stdout));
    const commands = path.length === 0 ? stdout : section(stdout, 'Commands');
    for (const [, name] of commands.matchAll(/^ {2}([a-z]+)(?: \[| <| {2})/gm)) {
      if (name !== 'help') await visit([...path, name]);
    }
  };
  await visit([]);
}

/** Runs each game and tool with `--json`. */
export async function runWithJson(script, folder, record) {
  const run = commandIn(script, folder);
  for (const [line, ...input] of RUNS) {
    const { status, stdout } = run(`${line} --json`, input);
    await record(line, { input, status, lines: jsonLines(stdout) });
  }
  const code = run('ghosts --at A1,C2,E5 --challenge').stdout.trim();
  await record('play CODE', { code, lines: jsonLines(run(`play ${code} --json`, ['A1']).stdout) });
  // Packs may be added and edited.
  const packs = jsonLines(run('packs --json').stdout);
  await record(
    'packs',
    Object.fromEntries(packs.map((pack) => [pack.name, { ...pack, words: typeof pack.words }])),
  );
  for (const line of BAD_RUNS) {
    const { status, stdout, stderr } = run(`${line} --json`);
    await record(line, { status, stdout, explained: stderr !== '' });
  }
}
