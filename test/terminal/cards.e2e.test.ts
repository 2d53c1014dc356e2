import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { parlour, scratchFile, scratchFolder, startParlour } from '../support/command.ts';

const run = (line, ...more) => parlour([...line.split(' '), ...more]);
const listOf = (words) => scratchFile('words.txt', words.join('\n'));
const numbersIn = (cells) => cells.flat().filter((cell) => typeof cell === 'number');
const NINE = ['Donaudampfschifffahrt', 'Ωμέγα', 'яблоко', 'Việt Nam', 'owl', 'free', 'ox', 'emu', 'yak'];
const HEBREW = ['שלום', 'בית', 'ספר', 'מים', 'אור', 'עץ', 'ים', 'הר', '<b>&'];

describe('parlour cards', () => {
  it('prints a line of JSON for each card, and reprints any from an ID', () => {
    const cards = run('cards --balls 90 --count 8 --json').json;
    expect(cards.map(Object.keys)).toEqual(Array(8).fill(['id', 'number', 'cells']));
    expect(run(`cards --series ${cards[2].id} --from 7 --count 2 --json`).json).toEqual(cards.slice(6));
  });

  it('shows 75-ball cards as text unless told otherwise', () => {
    expect(run('cards --count 1').stdout).toMatch(
      /^Card 1 {2}3\w{3}-\w{4}-\w{4}\n B +I +N +G +O\n(.*\d\n){5}$/,
    );
  });

  it.each([
    ['--balls 76', '25, 30, 75, 80 or 90'],
    ['--count 0', 'from 1 to 100,000'],
    ['--count 2 --from 100000 --seed a', 'at most 100,000'],
    ['--from 5', '--series'],
    ['--per-page 3', '1, 2, 4 or 6'],
    ['--title Friday', '--out'],
    ['--out cards.doc', '.pdf or .html'],
    ['--out no/such/folder.pdf', 'folder does not exist'],
  ])('refuses %s', (flags, cause) => {
    expect(run(`cards ${flags}`)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });

  it('sends other scripts to a page, where the words stay text', () => {
    const [folder, list] = [scratchFolder(), listOf(HEBREW)];
    const print = (name) => run('cards --count 5 --words', list, '--out', join(folder, name));
    expect(print('a.pdf')).toMatchObject({ status: 2, stderr: expect.stringContaining('a.html') });
    expect(print('a.html').status).toBe(0);
    expect(readdirSync(folder)).toEqual(['a.html']);
    const page = readFileSync(join(folder, 'a.html'), 'utf8');
    expect([page.match(/<svg/g).length, page.match(/שלום/g).length]).toEqual([2, 5]);
    expect(page).toContain('&lt;b&gt;&amp;');
  });

  it('shows progress, and leaves the earlier file alone when it is stopped', async () => {
    const folder = scratchFolder();
    const out = join(folder, 'cards.pdf');
    writeFileSync(out, 'earlier');
    const { child, output, ended } = startParlour(['cards', '--count', '60000', '--out', out]);
    await vi.waitFor(() => expect(output.stderr).toMatch(/Page [\d,]+ of 15,000/), {
      timeout: 60_000,
      interval: 10,
    });
    child.kill('SIGINT');
    await ended;
    expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['cards.pdf'], 'earlier']);
  });
});

describe.skipIf(!process.env.PARLOUR_PDFTOTEXT)('a PDF of cards', () => {
  function print(line, ...more) {
    const out = join(scratchFolder(), 'cards.pdf');
    const cards = run(`cards --json ${line}`, ...more, '--out', out).json;
    const read = (mode) =>
      execFileSync(process.env.PARLOUR_PDFTOTEXT, [mode, out, '-'], { encoding: 'utf8' });
    return {
      cards,
      read,
      pages: read('-layout').split('\f').slice(0, -1),
      file: readFileSync(out, 'latin1'),
    };
  }

  it('has 40 tickets on exactly 40 pages, each with its own numbers, title, name line and ID', () => {
    const { cards, pages, file } = print('--balls 90 --count 40 --per-page 1 --title Friday');
    expect(pages.map((page) => page.trim().split(/\s+/))).toEqual(
      cards.map(({ id, number, cells }) =>
        ['Friday', 'Card', number, ...numbersIn(cells), 'Name', id].map(String),
      ),
    );
    expect(file).toContain('/FontFile2');
    expect(file).not.toMatch(/Helvetica|\/Subtype \/Image/);
  });

  it("fills Letter pages and adds the caller's sheet", () => {
    const { pages, file } = print('--count 7 --per-page 6 --paper letter --caller-sheet');
    expect(pages.map((page) => page.match(/Card \d/g)?.length)).toEqual([6, 1, undefined]);
    expect(pages[2]).toMatch(/Caller's sheet.*G +46 +47/s);
    expect(file).toContain('/MediaBox [0 0 612 792]');
  });

  it('sets Latin, Greek and Cyrillic words inside their cells', () => {
    const { read } = print('--count 1 --per-page 1 --words', listOf(NINE));
    const boxes = [...read('-bbox').matchAll(/xMin="([\d.]+)".*xMax="([\d.]+)".*>(.+)<\/word>/g)];
    const columnAt = (x) => Math.floor((Number(x) - 28.5) / ((841.89 - 57) / 3));
    for (const word of NINE.flatMap((entry) => entry.split(' '))) {
      const [, left, right] = boxes.find((box) => box[3] === word);
      expect(columnAt(left)).toBe(columnAt(right));
    }
  });
});

describe('parlour check', () => {
  const [first, card] = run('cards --balls 90 --count 2 --seed check --json').json;
  const row = numbersIn(card.cells[1]);
  const other = numbersIn(first.cells);
  const check = (called, ...more) => run('check', card.id.toLowerCase(), '--called', called.join(), ...more);

  it('names the call on which a true claim was completed', () => {
    const called = [other[0], ...row, other[1]];
    expect(check(called, '--json').json).toEqual([{ cells: card.cells, wonOnCall: 6, missing: [] }]);
    const { stdout } = check(called);
    expect(stdout.match(/\[ ?\d+\]/g)).toHaveLength(5);
    expect(stdout).toContain('completed a line on call 6, 1 call ago');
  });

  it('names what a false claim is missing, and still succeeds', () => {
    const { status, json } = check(row.slice(2), '--json');
    expect([status, json[0].wonOnCall, json[0].missing]).toEqual([0, null, row.slice(0, 2)]);
    expect(check(row, '--pattern', 'full', '--json').json[0].missing).toHaveLength(10);
  });

  it('takes a number once the series is known, and flags a card that is not in play', () => {
    expect(run(`check 2 --series ${first.id} --json --called`, row.join(' ')).json[0].wonOnCall).toBe(5);
    expect(check(row, '--cards', '1')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not among'),
    });
    expect(run('check 2').stderr).toContain('--series');
  });

  it('refuses a mistyped ID, and calls that cannot have been made', () => {
    const mistyped = card.id.replace(/.$/, (last) => (last === 'A' ? 'B' : 'A'));
    expect(run('check', mistyped)).toMatchObject({ status: 2, stderr: expect.stringContaining('mistyped') });
    expect([check([5, 91]).status, check([5, 5]).status]).toEqual([2, 2]);
  });

  it('checks a word card against its own list only', () => {
    const words = NINE.with(8, 'yes, please');
    const list = ['--words', listOf(words), '--separator', 'none'];
    const [{ id }] = run('cards --count 1 --json', ...list).json;
    expect(run(`check ${id} --pattern full --json --called`, words.join(), ...list).json[0].wonOnCall).toBe(
      9,
    );
    expect(run(`check ${id} --words`, listOf(NINE)).stderr).toContain('different list');
    expect(run(`check ${id}`).stderr).toContain('--words FILE');
  });
});

describe('parlour odds', () => {
  it('gives exact figures to a program', () => {
    expect(run('odds --balls 75 --cards 10 --json').json).toEqual([
      {
        meanCalls: expect.closeTo(25.61072586, 7),
        byCall: expect.objectContaining({ length: 76 }),
        exact: true,
      },
    ]);
  });

  it('charts each prize for a person, and says when it simulates', () => {
    const { stdout } = run('odds --balls 90 --cards 40');
    expect(stdout.match(/simulated games/g)).toHaveLength(3);
    expect(stdout).toMatch(/^ +\d+ {2}#+\.+ \d+%$/m);
  });
});
