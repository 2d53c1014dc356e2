import { expect, test } from 'vitest';
import { wordSummaries } from '../../src/rooms/report.ts';
import { openRoom } from './test-room.ts';

// Each letter is in one word only, so every miss rules out exactly one.
const options = { variant: 'adversary', words: ['cat', 'dog', 'sun'] };

async function raceAfter(setup, ...movesOfPlayers) {
  const race = await openRoom(setup, ...['Ana', 'Ben', 'Cy', 'Dee'].slice(0, movesOfPlayers.length));
  await race.start();
  for (const [index, moves] of movesOfPlayers.entries())
    for (const move of moves) await race.play(index + 1, move);
  await race.control('end');
  return race;
}

test('a word that the adversary never chose is not among the hardest words', async () => {
  const race = await raceAfter({ game: 'hangman', options }, 'cd', '', 's', [':giveup']);
  expect(wordSummaries(await race.report())).toMatchObject([{ secret: 'sun', players: 1, solved: 0 }]);
  expect(race.seat(3).answer).toMatch(/cat|dog/);
});

test.each([
  ['cd', 'sun'],
  ['cs', 'dog'],
])('players who never guessed see the answer of the one who tried %s', async (moves, answer) => {
  const race = await raceAfter({ game: 'hangman', options }, moves, '', [':giveup']);
  expect([race.state.answer, race.seat(2).answer, race.seat(3).answer]).toEqual([answer, answer, answer]);
});

test.each([
  ['RGBYOP', true],
  ['RGBYOX', undefined],
])('a report says whether a code of %s is pegs', async (symbols, pegs) => {
  const race = await raceAfter({ game: 'bulls', options: { symbols, secret: 'RGBY' } }, ['OGBY']);
  expect(wordSummaries(await race.report()).map((word) => word.pegs)).toEqual([pegs]);
});
