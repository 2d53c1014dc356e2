import { describe, expect, it } from 'vitest';
import { reviewGame } from '../../src/index.ts';
import { played, valueIn } from '../games/playing.ts';
import { followHints, solverFor } from './oracles.ts';

const review = async (game, options, moves, more = {}) =>
  valueIn(await reviewGame(played(game, options, moves), more));
const counts = ({ moves }) => moves.map(({ before, after }) => [before.possibilities, after.possibilities]);
const oversights = ({ moves }) => moves.map(({ oversight }) => oversight);

describe('a review', () => {
  it('counts the codes around each guess, and names the answer that a guess ignored', async () => {
    const reviewed = await review('bulls', { secret: '4567' }, ['0123', '4560', '4567']);
    // 6·5·4·3 codes avoid 0 to 3, and then 456 is followed by 7, 8 or 9.
    expect(counts(reviewed)).toEqual([
      [5040, 360],
      [360, 3],
      [3, 1],
    ]);
    expect(oversights(reviewed)).toEqual([
      undefined,
      'It could not be the secret: 0123 would then have scored 0 bulls, 1 cow, not 0 bulls, 0 cows.',
      undefined,
    ]);
  });

  it('agrees with a move that is as good as its own, and only then', async () => {
    const { moves } = await review('bulls', { secret: '4567' }, ['9201', '9210', '4567']);
    expect(moves.map(({ move, choice }) => move === choice).slice(0, 2)).toEqual([true, false]);
  });

  it('says why no ghost could be on a tile', async () => {
    const reviewed = await review('ghosts', { at: 'A1,C2,E5' }, ['A5', 'B4', 'A1', 'E1', ':giveup']);
    expect(oversights(reviewed)).toEqual([
      undefined,
      'No ghost could be there: it touches A5, which was empty.',
      undefined,
      'No ghost could be there: it shares a row with the ghost at A1.',
    ]);
  });

  it('points out a letter and a word that could not be right', async () => {
    const words = ['cat', 'cot', 'dog'];
    const reviewed = await review('hangman', { word: 'cat' }, ['c', 'g', ':word dog', 'o', ':word cat'], {
      words,
    });
    expect(counts(reviewed)).toEqual([
      [3, 2],
      [2, 2],
      [2, 2],
      [2, 1],
      [1, 1],
    ]);
    expect(oversights(reviewed)).toEqual([
      undefined,
      'No word in the list in play that still fitted has G in it.',
      'That word does not fit what the board showed.',
      undefined,
      undefined,
    ]);
    expect(reviewed.score).toBe(3);
  });

  it.each([
    ['bulls', { secret: '3826' }],
    ['ghosts', { at: 'A1,C2,E5' }],
    ['hangman', { word: 'walrus', lives: 12 }],
  ])('finds that following the hints in %s makes par', async (game, options) => {
    const session = played(game, options);
    await followHints(await solverFor(game), session);
    const { moves, par, score } = valueIn(await reviewGame(session));
    expect(par).toEqual({ moves: session.moves, status: 'won', score });
    expect(moves.filter(({ move, choice, oversight }) => move !== choice || oversight)).toEqual([]);
  });

  it('is refused while it would give the secret away', async () => {
    expect(await reviewGame(played('bulls', {}))).toMatchObject({ code: 'not-over' });
  });
});
