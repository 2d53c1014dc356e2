// A change to a rule or a sentence shows here as a diff that a person can judge. `vitest -u` accepts one.
import { expect, test } from 'vitest';
import { WORDINGS } from '../../src/games/games.ts';
import { played } from './playing.ts';

const CARDS = [
  '1 3 5 4 2/8 7 6 9 10/15 13 * 11 12/16 19 20 17 18/23 21 25 22 24',
  '3 2 4 5 1/10 7 9 6 8/15 11 * 12 13/19 18 20 16 17/22 21 25 24 23',
];

test.each([
  ['hangman', { word: 'banana' }, 'a,z,z,7,ab,:word bandit,N,b'],
  ['bulls', { secret: '3826' }, '3762,3762,112,1123,12²4,1459,3826'],
  ['ghosts', { at: 'A1,C2,E5' }, 'b1,B1,F1,ghost,A5,A1,C2,E5'],
  ['bingo', { card: CARDS }, '10,10,26,11,22,1,9,8,3,4,18,13,20,7,24,12,6'],
])('a game of %s reads as its transcript does', async (game, options, moves) => {
  const session = played(game, options);
  const wording = WORDINGS[game];
  const lines = [`${game} ${JSON.stringify(options)}`, wording.opening(session.view)];
  for (const move of moves.split(',')) {
    const before = session.view;
    const outcome = session.play(move);
    const said = outcome.ok ? wording.move(session.view, before) : `[${outcome.code}] ${outcome.message}`;
    lines.push(`> ${move}`.padEnd(16) + said);
  }
  lines.push(wording.ending(session.view, session.status, session.answer), '');
  await expect(lines.join('\n')).toMatchFileSnapshot(`transcripts/${game}.txt`);
});
