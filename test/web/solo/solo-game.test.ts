import { describe, expect, test } from 'vitest';
import { GAMES, PLAYABLE_FILTERS } from '../../../src/games/games.ts';
import { dealFirst } from '../../../src/play/list-run/deal.ts';
import { checkSecret } from '../../../src/web/boards/bulls/check-secret.ts';
import { handleDeal } from '../../../src/web/solo/deal-request.ts';
import { unfinishedPart } from '../../../src/web/solo/unfinished-part.ts';
import { valueIn } from '../../games/playing.ts';

const dealerOf = (id) => ({ id, game: GAMES[id], filterPlayable: PLAYABLE_FILTERS[id] });
const OWN = { list: 'week' };
const PACK = { pack: 'animals' };

test.each([
  ['an untouched board', { words: OWN }, ['ab', 'ba'], '', undefined],
  ['a word in play', { words: PACK }, ['ab', 'ba'], 'z', 'game'],
  ['a finished word of a pack', { words: PACK }, ['ab', 'ba'], 'ab', undefined],
  ['the finished first word of a list', { words: OWN }, ['ab', 'ba'], 'ab', 'game'],
  ['a finished list', { words: OWN }, ['ab'], 'ab', undefined],
  ['teams between two words of a pack', { words: PACK, teams: 2 }, ['ab', 'ba'], 'ab', 'scores'],
])('a new game in place of %s', (_, settings, words, moves, lost) => {
  const { run, session } = valueIn(dealFirst(dealerOf('hangman'), { words }));
  for (const move of moves) session.play(move);
  expect(unfinishedPart({ id: 'hangman', settings, run, session })).toBe(lost);
});

describe('options that were chosen for another list', () => {
  const fitted = async (id, options) =>
    valueIn(await handleDeal(dealerOf(id), { options, words: PACK }, { type: 'start', fitOptions: true }));

  test('lose a length, and keep a limit', async () => {
    expect((await fitted('bulls', { length: 7, limit: 9 })).options).toEqual({ limit: 9 });
  });

  test('stay where they suit the list', async () => {
    expect((await fitted('bingo', { size: 3, callBy: 'clue' })).options).toMatchObject({
      size: 3,
      callBy: 'clue',
    });
  });
});

test.each([
  [{ secret: ' ' }, 'Type the secret code.'],
  [{ secret: '12' }, 'A secret code has 3 to 6 symbols.'],
  [{ secret: '1234567' }, 'A secret code has 3 to 6 symbols.'],
  [{ secret: 'cat', symbols: '0123456789' }, 'For a secret made of letters, choose “A word”.'],
  [{ secret: '123', lang: 'en' }, 'A secret word has only letters.'],
  [{ secret: '123' }, undefined],
  [{ secret: '123456' }, undefined],
  [{ secret: 'cab', symbols: 'abcdef' }, undefined],
  [{ secret: 'cat', lang: 'en' }, undefined],
])('the own-secret form of Bulls and Cows with %j says %j', (options, problem) => {
  expect(checkSecret(options)?.message).toBe(problem);
});
