import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findCandidates } from '../../src/coach/bulls/candidates.ts';
import { loadSolver } from '../../src/index.ts';
import { played, valueIn } from '../games/playing.ts';
import {
  everyBoard,
  everyCode,
  everyTile,
  exhaustive,
  followHints,
  hintAfter,
  kindOf,
  partsOf,
  scoreOf,
  solverFor,
  sum,
} from './oracles.ts';

const some = (items, minLength, maxLength) =>
  fc.uniqueArray(fc.constantFrom(...items), { minLength, maxLength });
const holds = (runs, ...property) => fc.assert(fc.asyncProperty(...property), { numRuns: runs });

describe('a hint in Bulls and Cows', () => {
  const fitting = (codes, secret, guesses) =>
    codes.filter((code) => guesses.every((guess) => scoreOf(code, guess) === scoreOf(secret, guess)));

  it.each([
    ['0123456789', 4, false],
    ['abcde', 5, true],
    ['0123456789', 5, false],
  ])('has true numbers for %s, length %i', async (symbols, length, repeats) => {
    const codes = everyCode(symbols, length, repeats);
    const solver = await solverFor('bulls');
    await holds(12, some(codes, 2, 4), async ([secret, ...guesses]) => {
      const hint = valueIn(await solver.hint(played('bulls', { secret, symbols, repeats }, guesses).view));
      const left = fitting(codes, secret, guesses);
      const most = Math.max(
        ...partsOf(left, (code) => scoreOf(code, hint.move)).map(([, part]) => part.length),
      );
      expect(hint).toMatchObject({ possibilities: left.length, estimated: false });
      expect(hint.reason).toContain(
        left.length === 1
          ? 'Only one code'
          : `${left.length.toLocaleString('en')} codes still fit; this guess leaves at most ${most.toLocaleString('en')}.`,
      );
    });
  });

  it.each([
    ['12345', false],
    ['1234', true],
  ])('is called optimal with %s only where trying everything agrees', async (symbols, repeats) => {
    const codes = everyCode(symbols, 3, repeats);
    const { least, costOf } = exhaustive(codes, (guess, next, secrets) => {
      const parts = partsOf(secrets, (code) => scoreOf(code, guess)).filter(([reply]) => reply !== '3 0');
      return parts[0]?.[1].length === secrets.length
        ? Infinity
        : secrets.length + sum(parts.map(([, part]) => next(part)));
    });
    await holds(25, some(codes, 2, 3), async ([secret, ...guesses]) => {
      const hint = await hintAfter('bulls', { secret, symbols, repeats }, guesses);
      const left = fitting(codes, secret, guesses);
      expect([hint.optimal, costOf(hint.move, left)]).toEqual([true, least(left)]);
    });
  });

  it('is not called optimal where the search was cut short, or a limit may be reached', async () => {
    expect((await hintAfter('bulls', { secret: '3826' }, ['1234', '5678'])).optimal).toBe(false);
    expect((await hintAfter('bulls', { secret: '3826', limit: 4 })).optimal).toBe(false);
  });

  it('spends the last guess on a code that can win', async () => {
    const { move } = await hintAfter('bulls', { secret: '0127', limit: 2 }, ['0123']);
    expect(scoreOf(move, '0123')).toBe('3 0');
  });

  it.each([true, false])('counts codes without listing them (repeats: %s)', async (repeats) => {
    const codes = everyCode('0123456', 4, repeats);
    await holds(40, some(codes, 2, 5), async ([secret, ...guesses]) => {
      const evidence = guesses.map((guess) => {
        const [bulls, cows] = scoreOf(secret, guess).split(' ').map(Number);
        return { code: [...guess].map(Number), bulls, cows };
      });
      const found = findCandidates({ length: 4, symbols: 7, repeats }, evidence);
      const left = fitting(codes, secret, guesses);
      expect(found).toMatchObject({ possibilities: left.length, estimated: false });
      expect(new Set(found.codes.map(String)).size).toBe(Math.min(left.length, 1000));
      expect(left).toEqual(expect.arrayContaining(found.codes.map((code) => code.join(''))));
    });
  });

  it('says that a count is an estimate, and is near the truth', async () => {
    const symbols = '0123456789abcdefghijklmnopqrstuvwxyz';
    const hint = await hintAfter('bulls', { secret: 'zzyyxx', symbols, repeats: true }, ['012345']);
    expect(hint).toMatchObject({ estimated: true, reason: expect.stringMatching(/^About /) });
    expect(hint.possibilities / 30 ** 6).toBeCloseTo(1, 1);
  });
});

describe('a hint in Ghost Hunt', () => {
  const fitting = (boards, secret, flips) =>
    boards.filter((board) => flips.every((tile) => kindOf(board, tile) === kindOf(secret, tile)));

  it.each([
    [5, 3],
    [6, 2],
    [5, 5],
    [2, 1],
  ])('gives each tile its true chance on %i squared with %i ghosts', async (size, ghosts) => {
    const boards = everyBoard(size, ghosts);
    await holds(12, fc.constantFrom(...boards), some(everyTile(size), 0, size + 2), async (secret, tiles) => {
      const flips = tiles.filter((tile) => tile !== secret[0]);
      const hint = await hintAfter('ghosts', { size, at: secret.join() }, flips);
      const left = fitting(boards, secret, flips);
      const chance = (tile) => left.filter((board) => board.includes(tile)).length / left.length;
      expect(hint.possibilities).toBe(left.length);
      expect(hint.chances.flat()).toEqual(
        everyTile(size).map((tile) => (flips.includes(tile) ? null : chance(tile))),
      );
    });
  });

  it('is called optimal only where trying everything agrees', async () => {
    const boards = everyBoard(3, 2);
    const { least, costOf } = exhaustive(everyTile(3), (tile, next, secrets, flipped) => {
      if (secrets[0].every((ghost) => flipped.includes(ghost))) return 0;
      if (flipped.includes(tile)) return Infinity;
      const parts = partsOf(secrets, (board) => kindOf(board, tile));
      return secrets.length + sum(parts.map(([, part]) => next(part, [...flipped, tile].sort())));
    });
    await holds(20, fc.constantFrom(...boards), some(everyTile(3), 0, 2), async (secret, tiles) => {
      const flips = tiles.filter((tile) => tile !== secret[0]).sort();
      const hint = await hintAfter('ghosts', { size: 3, at: secret.join() }, flips);
      const left = fitting(boards, secret, flips);
      expect([hint.optimal, costOf(hint.move, left, flips)]).toEqual([true, least(left, flips)]);
    });
  });

  it('takes the likeliest tile when no flip can be spared', async () => {
    const { move, chances, optimal } = await hintAfter('ghosts', { at: 'A1,C2,E5', limit: 5 }, ['C3', 'A5']);
    expect(chances.flat()[everyTile(5).indexOf(move)]).toBe(Math.max(...chances.flat()));
    expect(optimal).toBe(false);
  });
});

describe('a hint in Hangman', () => {
  it('is called optimal only where trying everything agrees', async () => {
    const { least, costOf } = exhaustive([...'abcdefg'], (letter, next, words, lives) => {
      if (lives === 0 || words.length === 1) return lives === 0 ? words.length : 0;
      const parts = partsOf(words, (word) => [...word].map((one) => Number(one === letter)).join(''));
      if (parts.length === 1) return Infinity;
      return sum(parts.map(([places, part]) => next(part, places.includes('1') ? lives : lives - 1)));
    });
    await holds(
      60,
      some(everyCode('abcdefg', 3, true), 6, 16),
      fc.integer({ min: 1, max: 3 }),
      async (words, lives) => {
        const hint = await hintAfter('hangman', { word: words[0], lives }, [], { words });
        fc.pre(!words.every((word) => word.includes(hint.move)));
        expect([hint.optimal, costOf(hint.move, words, lives)]).toEqual([true, least(words, lives)]);
      },
    );
  });

  it('counts the words of the list that fit, and leaves out a wrong word', async () => {
    const words = ['cat', 'cot', 'cut', 'act', 'dog', 'coat', 'c-t'];
    const hint = await hintAfter('hangman', { word: 'cat' }, ['c', ':word cut'], { words });
    expect(hint).toMatchObject({
      move: 't',
      possibilities: 2,
      reason: '2 words in the list in play still fit, and T is in every one.',
    });
  });

  it('turns to the dictionary when the list fails, and claims no proof from it', async () => {
    const hint = await hintAfter('hangman', { word: 'walrus' }, ['w', 'r'], { words: ['banana'] });
    expect(hint).toMatchObject({ source: 'the English dictionary', optimal: false });
    expect(hint.reason).toContain('the English dictionary');
  });

  it('counts a word once that is in both a pack and the dictionary', async () => {
    expect((await hintAfter('hangman', { word: 'elephant' }, [...'elphan'])).possibilities).toBe(1);
  });

  it("reads accents by the puzzle's alphabet, from the language's pack", async () => {
    const session = played('hangman', { word: 'Pájaro', lang: 'es' });
    const hints = await followHints(await solverFor('hangman', { words: ['pájaro', 'niñera'] }), session);
    expect([session.status, hints.at(-1).possibilities]).toEqual(['won', 1]);
    expect((await hintAfter('hangman', { word: 'perro', lang: 'es' })).source).toBe('the Spanish pack');
  });

  it.each(['frumiousness', 'purple elephant', 'rock-and-roll 2'])(
    'keeps guessing sensibly at "%s", which it does not know',
    async (word) => {
      const session = played('hangman', { word, lives: 9 });
      const hints = await followHints(await solverFor('hangman'), session);
      expect(session.status).toBe('won');
      expect(hints.at(-1)).toMatchObject({
        possibilities: 0,
        reason: expect.stringContaining('No word that the coach knows fits'),
      });
    },
  );

  it('starts with a vowel in a language of which it knows no words', async () => {
    const hint = await hintAfter('hangman', { word: 'молоко', lang: 'ru' });
    expect([...'оеаи']).toContain(hint.move);
    expect(hint.reason).toContain('knows no words');
  });
});

describe('every solver', () => {
  it.each([
    ['bulls', { secret: '3826' }, { secret: '3628' }, ['0123', '4567']],
    ['ghosts', { at: 'A1,C2,E5' }, { at: 'B1,D2,E4' }, ['C3', 'A5']],
    ['hangman', { word: 'walrus' }, { word: 'maxims' }, ['e', 'a', 's']],
  ])(
    'gives the same hint for the same view of %s, whatever the secret or what came before',
    async (game, one, other, moves) => {
      const used = await solverFor(game);
      await followHints(used, played(game, one));
      const { view } = played(game, other, moves);
      expect(view).toEqual(played(game, one, moves).view);
      expect(valueIn(await used.hint(view))).toEqual(await hintAfter(game, one, moves));
    },
  );

  it('cracks a word that is in no dictionary', async () => {
    const session = played('bulls', { secret: 'xqzv' });
    const hints = await followHints(await solverFor('bulls'), session);
    expect([hints[0].source, hints.at(-1).source]).toEqual([
      'the English dictionary',
      'every run of letters',
    ]);
    expect(hints.some(({ optimal }) => optimal)).toBe(false);
  });

  it('refuses what it cannot solve', async () => {
    expect(await loadSolver('bingo')).toMatchObject({ code: 'no-solver' });
    expect(await loadSolver('hangman', { words: [7] })).toMatchObject({ code: 'bad-option' });
    const solver = await solverFor('bulls');
    const { view } = played('bulls', { secret: '3826' }, ['3826']);
    expect(await solver.hint(view)).toMatchObject({ code: 'game-over' });
    expect(await solver.hint({ ...view, guesses: [{ guess: '1234', bulls: 3, cows: 1 }] })).toMatchObject({
      code: 'contradiction',
    });
  });
});
