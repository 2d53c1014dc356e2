import { expect, it } from 'vitest';
import { bullsWording } from '../../src/games/bulls/wording.ts';
import { reviewGame } from '../../src/index.ts';
import { viewWording } from '../../src/web/play/view-wording.ts';
import { played, valueIn } from '../games/playing.ts';
import { solverFor } from './oracles.ts';

const LETTERS = /\b[RGBYOP]+\b/;
const mastermind = (options, moves = []) => played('bulls', { preset: 'mastermind', ...options }, moves);

it("names pegs by colour in the browser's announcements", () => {
  const { view, status, answer } = mastermind({ secret: 'RRGB' }, ['RYOG', ':giveup']);
  const wording = viewWording('bulls', bullsWording, view);
  expect(wording.opening(view)).toBe('I am thinking of 4 pegs, which may repeat.');
  expect(wording.move(view, view)).toBe('Red-Yellow-Orange-Green: 1 bull, 1 cow.');
  expect(wording.ending(view, status, answer)).toBe('Not this time. The secret was Red-Red-Green-Blue.');
});

it.each(['easy', 'medium', 'hard'])('explains %s logic puzzles in colours', async (difficulty) => {
  const { view } = mastermind({ variant: 'logic', difficulty, seed: 'pegs' });
  const { deductions } = valueIn(await (await solverFor('bulls')).hint(view));
  expect(deductions.map(({ text }) => text).join(' ')).not.toMatch(LETTERS);
  // Pencil marks are still symbols.
  expect(deductions.flatMap(({ ruledOut, confirmed }) => [...ruledOut, ...confirmed]).join('')).toMatch(
    /^[RGBYOP]+$/,
  );
});

it('reviews a game against the adversary in colours', async () => {
  const session = mastermind({ variant: 'adversary', seed: 'pegs' }, ['RRRR', 'RRRG', ':giveup']);
  const { explanation, moves } = valueIn(await reviewGame(session));
  expect(explanation[0]).toMatch(/^Red-Red-Red-Red could have won/);
  expect(moves[1].oversight).toContain('Red-Red-Red-Red would then have scored 3 bulls');
});

it('refuses pegs in hard mode by the number of the earlier guess', () => {
  const session = mastermind({ secret: 'RRGB', hard: true }, ['YYYY']);
  expect(session.play('YRRR').message).toContain('guess 1 would then have scored 1 bull, 0 cows');
});
