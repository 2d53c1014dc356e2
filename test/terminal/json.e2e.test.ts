import { readdirSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { startGame } from '../../src/index.ts';
import { parlour, scratchFile, scratchFolder, startParlour } from '../support/command.ts';

const play = (args, input = []) => parlour([...args, '--json'], { input });

test('hangman gives a line for each line read, and the answer only at the end', () => {
  const moves = ['a', 'Z', 'z', '7', 'ab', '', ':nope', '  b\r', 'n', 'x'];
  const { status, json, stderr } = play(['hangman', '--word', 'banana', '--clue', 'Yellow'], moves);
  expect([status, stderr]).toEqual([0, '']);
  expect(json.map(({ ok, code }) => code ?? ok)).toEqual([
    ...[true, true, true, 'already-tried', 'not-a-letter', 'not-one-letter', 'not-one-letter'],
    ...['unknown-command', true, true],
  ]);
  expect(json[0].view).toMatchObject({ letters: Array(6).fill(null), lives: 9, wrong: [], clue: 'Yellow' });
  expect(json[7].view).toMatchObject({ letters: [null, 'a', null, 'a', null, 'a'], lives: 8, wrong: ['z'] });
  expect(JSON.stringify(json.slice(0, -1))).not.toMatch(/banana|answer/);
  expect(json.at(-1)).toMatchObject({ status: 'won', answer: 'banana' });
});

test('bulls and cows are scored, up to the limit', () => {
  const { json } = play(['bulls', '--secret', '3826', '--limit', '2'], ['3762', '0123']);
  expect(json.at(-1)).toMatchObject({ status: 'lost', answer: '3826' });
  expect(json.at(-1).view.guesses).toEqual([
    { guess: '3762', bulls: 1, cows: 2 },
    { guess: '0123', bulls: 1, cows: 1 },
  ]);
});

test('ghosts are found, and a last line needs no line break', () => {
  const { json } = play(['ghosts', '--size', '3', '--at', 'A1'], 'b2\nc3\na1');
  expect(json.at(-1)).toMatchObject({ status: 'won', answer: 'A1', view: { found: 1, flips: 3 } });
  expect(json.at(-1).view.tiles).toEqual([
    ['ghost', null, null],
    [null, 'treat', null],
    [null, null, 'empty'],
  ]);
});

test('both bingo cards of the worked example win on call 15', () => {
  const cards = [
    '1 3 5 4 2/8 7 6 9 10/15 13 * 11 12/16 19 20 17 18/23 21 25 22 24',
    '3 2 4 5 1/10 7 9 6 8/15 11 0 12 13/19 18 20 16 17/22 21 25 24 23',
  ];
  const balls = [10, 11, 22, 1, 9, 8, 3, 4, 18, 13, 20, 7, 24, 12, 6];
  const { json } = play(['bingo', ...cards.flatMap((card) => ['--card', card])], balls);
  expect(json[0].view.cards[1].cells[2]).toEqual([15, 11, 'free', 12, 13]);
  expect(json[14]).toMatchObject({ status: 'playing', view: { winners: [] } });
  const winners = [1, 2].map((card) => ({ card, call: 15 }));
  expect(json[15]).toEqual({
    ok: true,
    status: 'won',
    view: expect.objectContaining({ called: balls, winners }),
  });
});

test.each([25, 30, 75, 80, 90])('empty lines draw %i-ball bingo to its end', (balls) => {
  const { json } = play(['bingo', '--balls', `${balls}`, '--seed', 'night'], Array(balls).fill(''));
  expect(json.at(-1).status).toBe('won');
  expect(new Set(json.at(-1).view.called).size).toBe(json.length - 1);
});

test('a hall judges claims on printed cards, takes back a ball and closes prizes in turn', () => {
  const [, card] = parlour(['cards', '--balls', '90', '--count', '2', '--json']).json;
  const [top, middle] = card.cells.map((row) => row.filter(Boolean));
  const moves = [':claim 2', ...top, ':undo', `:claim ${card.id}`, top[4], `:claim ${card.id}`, ':close'];
  const hall = [
    'bingo',
    '--series',
    card.id,
    '--claims',
    'open',
    '--pattern',
    'line',
    '--pattern',
    'two-lines',
  ];
  const { json } = play(hall, [...moves, ...middle, ':card 2', ':timer 1', ':claim 2', ':close']);
  expect(json.flatMap(({ code }) => code ?? [])).toEqual(['false-claim', 'false-claim', 'unknown-command']);
  expect(json.find((line) => line.card).card).toEqual(card);
  expect(json.at(-1).status).toBe('won');
  expect(json.at(-1).view.prizes.map(({ winners }) => winners)).toEqual([
    [{ card: 2, call: 5 }],
    [{ card: 2, call: 10 }],
  ]);
});

test.each(['hangman', 'bulls', 'ghosts'])(
  '%s deals what the library deals, and its code holds it',
  (game) => {
    const session = startGame(game, { seed: 'tuesday' }).value;
    session.play(':giveup');
    const code = parlour([game, '--seed', 'tuesday', '--challenge']).stdout;
    for (const args of [
      [game, '--seed', 'tuesday'],
      ['play', code],
    ]) {
      expect(play(args, [':giveup']).json[1]).toMatchObject({ status: 'lost', answer: session.answer });
    }
  },
);

test('a clue is kept back until it is asked for, or for good', () => {
  const clues = (mode) =>
    play(['hangman', '--word', 'owl', '--clue', 'Hoots', '--show-clue', mode], [':clue']).json.map(
      ({ ok, view }) => [ok, view.clue],
    );
  expect(clues('request').flat()).toEqual([true, null, true, 'Hoots']);
  expect(clues('never').flat()).toEqual([true, null, false, null]);
});

test('one list serves all three word games', () => {
  const words = ['niño', 'árbol', 'sol', 'luna', 'mar', 'río', 'pan', 'flor', 'café'];
  const list = ['--words', scratchFile('es.txt', words.join('\n')), '--lang', 'es'];
  expect(words).toContain(play(['hangman', ...list], [':giveup']).json[1].answer);
  const bulls = play(['bulls', ...list, '--length', '5'], ['ARBOL']);
  expect(bulls.json[1]).toMatchObject({ status: 'won', answer: 'árbol' });
  expect(bulls.stderr).toContain('Left out: "sol"');
  const [card] = play(['bingo', ...list]).json[0].view.cards;
  expect(card.cells.flat().sort()).toEqual(words.toSorted());
});

test('a line past the limit is refused, and play goes on', () => {
  const { json } = play(['hangman', '--word', 'a'], ['x'.repeat(5_000_000), 'a']);
  expect(json.map(({ code, status }) => code ?? status)).toEqual(['playing', 'bad-move', 'won']);
});

test('a bot is answered line by line, is let go when the game ends, and leaves nothing stored', async () => {
  const env = { PARLOUR_DATA: scratchFolder() };
  const { child, output, ended } = startParlour(['hangman', '--word', 'ox', '--json'], { env });
  for (const [index, move] of ['o', 'x'].entries()) {
    await vi.waitFor(() => expect(output.stdout.split('\n')).toHaveLength(index + 2), 60_000);
    child.stdin.write(`${move}\n`);
  }
  expect((await ended).status).toBe(0);
  expect(readdirSync(env.PARLOUR_DATA)).toEqual([]);
});
