import { expect, it } from 'vitest';
import { loadSession } from '../../../src/core/record.ts';
import { playerRules } from '../../../src/games/bingo/player-rules.ts';
import { hall, play, value } from './playing.ts';

it("a solo board's moves play as under the whole rules, and a false claim is refused", () => {
  const whole = hall({ pattern: 'full' });
  const solo = value(loadSession(playerRules, whole.record()));
  expect(solo.play(':claim 1').code).toBe('false-claim');
  for (const session of [whole, solo]) play(session, Array(25).fill(''), ':claim 1', ':close');
  expect([solo.status, solo.view, solo.hand(2)]).toEqual(['won', whole.view, whole.hand(2)]);
});
