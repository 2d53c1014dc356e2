import { expect, test } from 'vitest';
import { hallStatus } from '../../src/web/rooms/join/hall-status.ts';
import { HOST, openRoom } from '../rooms/test-room.ts';

const topRow = (hall, seat) => hall.seat(seat).cards[0].cells[0].map(String);
const statusOf = (hall, seat, isAutoMarked = true) => hallStatus(hall.state, hall.seat(seat), isAutoMarked);

/** Ana's top row is complete on call 5, and Ben's on call 10. */
async function hallWithTwoLines() {
  const hall = await openRoom(
    { game: 'bingo', options: { seed: 's', pattern: ['line', 'full'] }, paper: 4 },
    'Ana',
    'Ben',
  );
  await hall.start();
  await hall.playAll(HOST, [...topRow(hall, 1), ...topRow(hall, 2)]);
  return hall;
}

test('a complete card is pointed out only to a player whose cards mark themselves', async () => {
  const hall = await hallWithTwoLines();
  expect(statusOf(hall, 2)).toEqual({ text: 'Card 6 is complete. Press Bingo!', isGood: true });
  expect(statusOf(hall, 2, false)).toEqual({ text: '', isGood: false });
});

test('a good claim that an earlier card beats is told why', async () => {
  const hall = await hallWithTwoLines();
  await hall.playAll(2, ['bingo']);
  expect(statusOf(hall, 2)).toEqual({ text: 'Bingo! Ben has a line on call 10.', isGood: true });
  await hall.playAll(1, ['bingo']);
  expect(statusOf(hall, 1)).toEqual({ text: 'Bingo! Ana has a line on call 5.', isGood: true });
  expect(statusOf(hall, 2)).toEqual({
    text: expect.stringMatching(/card 6 was complete on call 10.*card 5 was complete earlier, on call 5/),
    isGood: false,
  });
});

test('a latecomer is told what they play for, except while a claim is open', async () => {
  const hall = await hallWithTwoLines();
  hall.join('Cy');
  expect(statusOf(hall, 3).text).toMatch(/from call 11\. You play for a line/);
  await hall.playAll(1, ['bingo']);
  expect(statusOf(hall, 3).text).toBe('Bingo! Ana has a line on call 5.');
  await hall.playAll(HOST, [':close']);
  expect(statusOf(hall, 3).text).toMatch(/^You joined/);
});
