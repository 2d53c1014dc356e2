import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nextTurn, REVERSE_GAMES } from '../../src/coach/guessing.ts';
import { parseLengths } from '../../src/coach/reverse-game.ts';
import { valueIn } from '../games/playing.ts';
import { everyCode, scoreOf, solverFor } from './oracles.ts';

const scoring = (secret) => (guess) => scoreOf(secret, guess).split(' ').map(Number);
const placing = (secret) => (letter) =>
  [...secret.replaceAll(' ', '')].flatMap((one, place) => (one === letter ? place : []));

async function reverseGame(game, options = {}) {
  const initial = valueIn(REVERSE_GAMES[game].initialView(options));
  const solver = await solverFor(game, { words: options.words });
  const turnAfter = async (answers) => valueIn(await nextTurn(REVERSE_GAMES[game], solver, initial, answers));
  async function play(reply, answers = []) {
    const turn = await turnAfter(answers);
    if (turn.kind !== 'guess') return { turn, answers };
    const guess = turn.hint.move;
    return play(reply, [...answers, { guess, reply: reply(guess, answers.length) }]);
  }
  return { turnAfter, play };
}

describe('the computer guesses', () => {
  it.each([
    ['bulls', {}, scoring('3826'), 'It is 3826!'],
    ['bulls', { lengths: [5], lang: 'en' }, scoring('ghost'), 'It is GHOST!'],
    ['bulls', { lengths: [3], words: ['cat', 'dog'] }, scoring('fox'), 'It is FOX!'],
    ['hangman', { lengths: [6] }, placing('banana'), 'It is BANANA!'],
    ['hangman', { lengths: [6, 8], lives: 9 }, placing('orange elephant'), 'It is ORANGE ELEPHANT!'],
    ['hangman', { lengths: [4], lives: 1 }, placing('qqqq'), 'You win!'],
  ])('plays %s with %j to the end', async (game, options, reply, ending) => {
    expect((await (await reverseGame(game, options)).play(reply)).turn.message).toContain(ending);
  });

  it('catches a mistake, names it among as few answers as conflict, and goes on once it is corrected', async () => {
    const codes = everyCode('0123456789', 4);
    const { play } = await reverseGame('bulls');
    const anyFits = (answers) =>
      codes.some((code) => answers.every(({ guess, reply }) => scoreOf(code, guess) === reply.join(' ')));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...codes), fc.nat(2), async (secret, slip) => {
        const truth = scoring(secret);
        const miscount = ([bulls, cows]) => [bulls, cows === 0 ? 1 : cows - 1];
        const { turn, answers } = await play((guess, index) =>
          index === slip && guess !== secret ? miscount(truth(guess)) : truth(guess),
        );
        fc.pre(answers.length > slip && answers[slip].guess !== secret);
        expect(turn.answers).toContain(slip);
        const named = turn.answers.map((index) => answers[index]);
        expect(anyFits(named)).toBe(false);
        for (const one of named) expect(anyFits(named.filter((other) => other !== one))).toBe(true);
        const mended = answers.map(({ guess }) => ({ guess, reply: truth(guess) }));
        expect((await play(truth, mended)).turn.message).toContain(secret);
      }),
      { numRuns: 15 },
    );
  });

  it('names two letters that were given one place', async () => {
    const { turnAfter } = await reverseGame('hangman', { lengths: [4] });
    const turn = await turnAfter([
      { guess: 'e', reply: [1] },
      { guess: 's', reply: [] },
      { guess: 'a', reply: [1, 2] },
    ]);
    expect(turn).toMatchObject({
      kind: 'conflict',
      answers: [0, 2],
      message: expect.stringContaining('Answers 1 and 3'),
    });
  });

  it.each([
    ['bulls', '1 2', [1, 2]],
    ['bulls', '12', [1, 2]],
    ['bulls', '1B2C', [1, 2]],
    ['bulls', '0 bulls, 1 cow', [0, 1]],
    ['bulls', '3 2', undefined],
    ['bulls', '1', undefined],
    ['hangman', '4, 2', [1, 3]],
    ['hangman', 'No', []],
    ['hangman', '5', undefined],
    ['hangman', '', undefined],
  ])('reads the answer in %s typed as "%s"', (game, text, reply) => {
    expect(
      REVERSE_GAMES[game].parseReply(valueIn(REVERSE_GAMES[game].initialView({ lengths: [4] })), text).value,
    ).toEqual(reply);
  });
});

describe('the length that a player types', () => {
  it.each(['4 x', '4 5', 'x', '4.5', '1e1'])('"%s" is refused for a code', (typed) => {
    expect(REVERSE_GAMES.bulls.initialView({ lengths: parseLengths(typed) })).toMatchObject({
      ok: false,
      code: 'bad-option',
    });
  });

  it('may have one number for each word of a phrase', () => {
    expect(REVERSE_GAMES.hangman.initialView({ lengths: parseLengths(' 1, 2 ') }).value.letters).toEqual([
      null,
      ' ',
      null,
      null,
    ]);
    expect(REVERSE_GAMES.hangman.initialView({ lengths: parseLengths('4 x') }).ok).toBe(false);
  });
});
