import { describe, expect, test } from 'vitest';
import { puzzleCode, sessionFromCode } from '../../src/core/puzzle-code.ts';
import { loadSession } from '../../src/core/record.ts';
import { ok } from '../../src/core/result.ts';
import { dealSession } from '../../src/core/session.ts';
import { hangman } from '../../src/games/hangman/rules.ts';

// The smallest adversary: before each move it changes to the first word that makes the move a miss.
// All scoring is the plain game's.
const startOn = (word) => hangman.start({ rules: 1, word, lives: 6 });
const evasive = {
  ...hangman,
  parseOptions: ok,
  deal: ({ words }) => ok({ rules: 1, variant: 'evasive', words }),
  parsePuzzle: ok,
  start: ({ words }) => words.map(startOn),
  play(states, move) {
    const steps = states.map((state) => hangman.play(state, move));
    if (!steps[0].ok) return steps[0];
    const after = steps.map(({ value }) => value.state);
    const chosen = after.find((state) => state.guesses.at(-1).found === 0) ?? after[0];
    const looksAlike = (state) =>
      JSON.stringify(hangman.view(state)) === JSON.stringify(hangman.view(chosen));
    return ok({ state: after.filter(looksAlike), move: steps[0].value.move });
  },
  status: ([state]) => hangman.status(state),
  view: ([state]) => hangman.view(state),
  answer: (_, [state]) => state.puzzle.word,
};
const game = { ...hangman, codeFields: [...hangman.codeFields, 'variant', 'words'], variants: { evasive } };

function played(...moves) {
  const session = dealSession(game, { variant: 'evasive', words: ['cat', 'dog'] }).value;
  for (const move of moves) expect(session.play(move)).toEqual({ ok: true });
  return session;
}

describe('a variant whose secret depends on play', () => {
  test('gives each player the answer that fits their own moves', () => {
    expect(played('c', ':giveup').answer).toBe('dog');
    expect(played('d', ':giveup').answer).toBe('cat');
    expect(played('d').answer).toBeUndefined();
  });

  test('is saved and replayed like any game', () => {
    const session = played('c', 'd', 'o', 'g');
    const loaded = loadSession(game, JSON.parse(JSON.stringify(session.record()))).value;
    expect([loaded.status, loaded.answer, loaded.view.wrong]).toEqual(['won', 'dog', ['c']]);
  });

  test('is shared by its code, and retried from its start', () => {
    const first = played('c');
    for (const session of [
      sessionFromCode(game, puzzleCode(game, first.record().puzzle)).value,
      first.retry(),
    ]) {
      session.play('d');
      expect(session.view.wrong).toEqual(['d']);
    }
  });

  test('leaves the plain game as it is', () => {
    const session = dealSession(game, { word: 'cat' }).value;
    session.play('c');
    expect(session.view.letters).toEqual(['c', null, null]);
  });

  test.each(['sly', 'constructor', 7])('is refused under the unknown name %s', (variant) => {
    expect(dealSession(game, { variant, word: 'cat' })).toMatchObject({ ok: false, code: 'bad-option' });
  });
});
