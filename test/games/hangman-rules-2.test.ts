// Version 2 of Hangman's rules folds a letter again after removing its marks. Never regenerate this fixture.
import { expect, test } from 'vitest';
import { loadGame, openCode } from '../../src/index.ts';
import games from './fixtures/hangman-rules-2.json';
import { valueIn } from './playing.ts';

test.each(games)('a saved game replays alike, case %#', ({ record, shows }) => {
  expect(record.puzzle.rules).toBe(2);
  expect(valueIn(loadGame(record)).session).toMatchObject(shows);
});

test.each(games)('a puzzle code opens the same puzzle, which folds keys alike, case %#', (saved) => {
  const { session } = valueIn(openCode(saved.code));
  for (const move of saved.typed) valueIn(session.play(move));
  expect(session.record()).toMatchObject({ puzzle: saved.record.puzzle, moves: saved.record.moves });
});
