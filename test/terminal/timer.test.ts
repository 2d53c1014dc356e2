import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startGame } from '../../src/index.ts';
import { LineQueue } from '../../src/terminal/display/input.ts';
import { playSession } from '../../src/terminal/play/loop.ts';
import { openPuzzle } from '../../src/terminal/play/open-session.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A game of bingo with a ball every second. `--json` keeps it out of the saved games. */
function startTimedGame() {
  const terminal = openPuzzle('bingo', startGame('bingo', { balls: 90 }).value, { json: true });
  terminal.driver.timer = { seconds: 1, running: true };
  const lines = new LineQueue();
  const display = { typing: false, show: async () => {}, read: () => lines.next() };
  playSession(terminal, display);
  const callsAfter = async (seconds) => {
    await vi.advanceTimersByTimeAsync(seconds * 1000);
    return terminal.session.view.called.length;
  };
  return { lines, display, callsAfter };
}

test('Enter pauses the timer without drawing a ball', async () => {
  const { lines, callsAfter } = startTimedGame();
  expect(await callsAfter(2.5)).toBe(2);
  lines.add('');
  expect(await callsAfter(10)).toBe(2);
});

test('the timer waits while a line is being typed', async () => {
  const { display, callsAfter } = startTimedGame();
  display.typing = true;
  expect(await callsAfter(5.5)).toBe(0);
  display.typing = false;
  expect(await callsAfter(1)).toBe(1);
});
