import { expect, it } from 'vitest';
import { outputCanvas } from '../../../src/terminal/display/display.ts';
import { bingoScreen } from '../../../src/terminal/screens/bingo.ts';
import { play, range, start } from './playing.ts';

it('pipes the 30 nearest of many cards, and all of them on request', () => {
  const game = play(start({ players: 100 }), '');
  const scene = { view: game.view, status: game.status, hands: range(1, 100).map((card) => game.hand(card)) };
  const text = (more) =>
    bingoScreen.board({ ...scene, ...more }, { ...outputCanvas(), rows: Infinity }).join('\n');
  expect(text().match(/Card \d+/g)).toHaveLength(30);
  expect(text()).toContain('70 more cards: see :board');
  expect(text({ full: true }).match(/Card \d+/g)).toHaveLength(100);
});
