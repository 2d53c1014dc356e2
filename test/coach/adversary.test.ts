import { describe, expect, it } from 'vitest';
import { presetOf } from '../../src/games/bulls/presets.ts';
import { reviewGame, startGame } from '../../src/index.ts';
import { masked, played, valueIn } from '../games/playing.ts';
import { everyCode, followHints, partsOf, scoreOf, solverFor } from './oracles.ts';

const adversary = (options = {}) => ({ variant: 'adversary', seed: 'adversary', ...options });

describe('the adversary in Hangman', () => {
  it('takes the last life although that leaves fewer words, and says so', async () => {
    const session = played('hangman', adversary({ words: ['bead', 'seat', 'meal', 'fork'], lives: 1 }), 'e');
    expect([session.status, session.answer, session.view.remaining]).toEqual(['lost', 'fork', [4, 1]]);
    expect(valueIn(await reviewGame(session)).explanation).toEqual([
      expect.stringMatching(
        /^E: the adversary gave up "(bead|seat|meal)", and kept 1 of 4 .* would have kept 3/,
      ),
    ]);
  });

  it('gives a letter away where that forces more misses later', () => {
    // A miss leaves five words that O tells apart. The three with A then cost two misses.
    const words = ['bat', 'cat', 'hat', 'oxy', 'toy', 'zoo', 'who', 'ooh'];
    expect(masked(played('hangman', adversary({ words }), 'a'))).toBe('-a-');
  });

  it('never lies: its answer gives the same board in the plain game', () => {
    const words = ['Paris', 'parks', 'papás', 'papas', 'cœur', 'corns', 'barks', 'harps', 'ice-t'];
    for (const moves of ['paisrkoeu', 'zqxoeucr', 'sapr'].map((letters) => [
      ...letters,
      ':word papas',
      ':giveup',
    ])) {
      const session = played('hangman', adversary({ words, lives: 8, lang: 'fr' }));
      for (const move of moves) session.play(move);
      const plain = played('hangman', { word: session.answer, lives: 8, lang: 'fr' }, session.moves);
      expect(words).toContain(session.answer);
      expect(session.view).toMatchObject(plain.view);
    }
  });

  it('calls a whole word wrong while another fits', () => {
    const session = played('hangman', adversary({ words: ['cat', 'dog'] }), [':word cat', ':word dog']);
    expect([session.status, session.view.lives]).toEqual(['won', 5]);
  });

  it('takes no secret of your own', () => {
    expect(startGame('hangman', adversary({ word: 'cat' })).code).toBe('bad-option');
  });
});

describe('the adversary in Bulls and Cows', () => {
  it.each([
    ['classic', 7],
    ['mastermind', 5],
  ])('holds the coach in %s to %i guesses, and never lies', async (preset, least) => {
    const solver = await solverFor('bulls');
    for (const round of [0, 1, 2]) {
      const session = played('bulls', adversary({ preset, round }));
      await followHints(solver, session);
      expect(session.moves.length).toBeGreaterThanOrEqual(least);
      expect(session.view).toMatchObject(
        played('bulls', { preset, secret: session.answer }, session.moves).view,
      );
    }
  });

  it('keeps a smaller group where one guess could tell the largest apart', () => {
    const codes = everyCode('0123456789', 4);
    const moves = ['1309', '8765', '9610', '7648', '1475'];
    const replies = played('bulls', adversary({ seed: 'frozen', round: 1 }), moves).view.guesses.map(
      ({ bulls, cows }) => `${bulls} ${cows}`,
    );
    const fitting = codes.filter((code) =>
      moves.slice(0, -1).every((move, turn) => scoreOf(code, move) === replies[turn]),
    );
    const groups = new Map(partsOf(fitting, (code) => scoreOf(code, moves.at(-1))));
    const [largest] = [...groups.values()].sort((a, b) => b.length - a.length);
    const isSplitAtOnce = (group) =>
      codes.some((guess) => new Set(group.map((code) => scoreOf(code, guess))).size === group.length);
    expect([largest, groups.get(replies.at(-1))].map(isSplitAtOnce)).toEqual([true, false]);
  });

  it('refuses more codes than it can hold', () => {
    expect(startGame('bulls', adversary({ length: 6, repeats: true })).code).toBe('too-many-secrets');
  });
});

describe('hard mode', () => {
  it('refuses just the guesses that a score rules out', () => {
    const options = { secret: '123', symbols: '12345', hard: true };
    const accepted = everyCode('12345', 3).filter(
      (guess) => played('bulls', options, ['134']).play(guess).ok,
    );
    expect(accepted).toEqual(everyCode('12345', 3).filter((code) => scoreOf(code, '134') === '1 1'));
    expect(played('bulls', options, ['134']).play('245').code).toBe('ruled-out');
  });

  it('gets hints that it accepts, also against the adversary', async () => {
    for (const options of [{ secret: '9876' }, adversary()]) {
      const session = played('bulls', { ...options, hard: true });
      await followHints(await solverFor('bulls'), session);
      expect(session.status).toBe('won');
    }
  });
});

it('takes a preset, which other options override', () => {
  expect(presetOf(played('bulls', { preset: 'mastermind' }).view)).toBe('mastermind');
  expect(played('bulls', { preset: 'mastermind', length: 5 }).view).toMatchObject({
    length: 5,
    repeats: true,
  });
});
