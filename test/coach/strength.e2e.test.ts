import { describe, expect, it } from 'vitest';
import { commonestLetterLosses, entropyTotal } from '../../bench/coach/heuristics.ts';
import { debianWords } from '../../bench/coach/words.ts';
import { allPuzzles } from '../../src/coach/all-puzzles.ts';
import mastermind from '../../src/coach/bulls/4-of-6-repeats.generated.json';
import { deriveBook } from '../../src/coach/bulls/problem.ts';
import { playOut } from '../../src/coach/play-out.ts';
import { GAMES } from '../../src/games/games.ts';
import { played, valueIn } from '../games/playing.ts';
import { everyBoard, everyCode, followHints, solverFor, sum } from './oracles.ts';

async function playAll(game, options) {
  const solver = await solverFor(game, { words: options.words });
  return playOut(GAMES[game], solver, valueIn(allPuzzles(game, options)));
}

describe('against every secret, a game at a time through the real rules', () => {
  it.each([
    ['0123456789', false, 5040, 26_274, 7],
    ['123456789', false, 3024, 14_914, 7],
    ['123456', true, 1296, 5625, 6],
  ])(
    'cracks 4 of %s (repeats: %s) in the published optimum',
    async (symbols, repeats, secrets, total, worst) => {
      const solver = await solverFor('bulls');
      const games = [];
      for (const secret of everyCode(symbols, 4, repeats)) {
        games.push(await followHints(solver, played('bulls', { secret, symbols, repeats })));
      }
      const lengths = games.map(({ length }) => length);
      expect([games.length, sum(lengths), Math.max(...lengths)]).toEqual([secrets, total, worst]);
      expect(games.flat().every(({ optimal }) => optimal)).toBe(true);
    },
  );

  it('finds three ghosts on all 600 boards in 4,739 flips', async () => {
    const solver = await solverFor('ghosts');
    const hints = [];
    const boards = everyBoard(5, 3);
    for (const board of boards)
      hints.push(...(await followHints(solver, played('ghosts', { at: board.join() }))));
    expect([boards.length, hints.length]).toEqual([600, 4739]);
    expect(hints.every(({ optimal }) => optimal)).toBe(true);
  });
});

describe('the books', () => {
  it('are what the search proves', () => {
    expect(deriveBook({ length: 4, symbols: 6, repeats: true })).toEqual(mastermind);
  });

  it('serve a player who opens with another guess that is as good', async () => {
    const solver = await solverFor('bulls');
    let total = 0;
    for (const secret of everyCode('123456', 4, true)) {
      const session = played('bulls', { secret, symbols: '123456', repeats: true }, ['6525']);
      await followHints(solver, session);
      total += session.moves.length;
    }
    expect(total).toBe(5625);
  });

  it('serve a player who opens on the same tile of a turned board', async () => {
    const solver = await solverFor('ghosts');
    const { move } = valueIn(await solver.hint(played('ghosts', {}).view));
    const turned = `${'EDCBA'[Number(move[1]) - 1]}${'ABCDE'.indexOf(move[0]) + 1}`;
    expect(turned).not.toBe(move);
    let total = 0;
    for (const board of everyBoard(5, 3)) {
      const session = played('ghosts', { at: board.join() }, [turned]);
      await followHints(solver, session);
      total += session.moves.length;
    }
    expect(total).toBe(4739);
  });
});

describe('without a book', () => {
  it.each([
    ['0123456789', 3, false],
    ['123456', 5, false],
    ['abc', 6, true],
  ])('does no worse than entropy with %s, length %i', async (symbols, length, repeats) => {
    const games = await playAll('bulls', { symbols, length, repeats });
    expect(sum(games.map(({ score }) => score))).toBeLessThanOrEqual(
      entropyTotal(everyCode(symbols, length, repeats)),
    );
  });

  // The benchmark plays the whole list.
  it.skipIf(!debianWords())('loses fewer four-letter words than the commonest letter does', async () => {
    const words = debianWords().filter(({ length }) => length === 4);
    const games = await playAll('hangman', { words });
    expect(games.filter(({ status }) => status === 'lost').length).toBeLessThan(
      commonestLetterLosses(words, 6),
    );
  });

  it.each([
    ['bulls', { length: 6, symbols: '0123456789abcdefghijklmnopqrstuvwxyz', repeats: true }, 16],
    ['ghosts', { size: 12, ghosts: 12 }, 60],
  ])('wins the largest game of %s, and says when it samples', async (game, options, most) => {
    const hints = await followHints(await solverFor(game), played(game, { ...options, seed: 'large' }));
    expect(hints.length).toBeLessThanOrEqual(most);
    expect(hints[0]).toMatchObject({
      possibilities: game === 'bulls' ? 36 ** 6 : 479_001_600,
      estimated: false,
      optimal: false,
      reason: expect.stringMatching(/by a sample of/i),
    });
  });
});
