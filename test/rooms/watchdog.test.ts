import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Watchdog } from '../../src/client/watchdog.ts';

const page = new EventTarget();
let watchdog: Watchdog;
let events: string[];

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  events = [];
  const note = (event) => events.push(`${event} at ${Date.now() / 1000}`);
  watchdog = new Watchdog({
    ping: () => note('ping'),
    stallChanged: () => note(watchdog.isStalled ? 'stalled' : 'back'),
    dead: () => note('dead'),
  });
  watchdog.start();
});

afterEach(() => {
  watchdog.stop();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);

test('a silent connection is given up within 15 s', () => {
  wait(60);
  expect(events).toEqual(['ping at 9', 'stalled at 11', 'dead at 14']);
});

test("the server's heartbeat and prompt answers cause no ping", () => {
  for (let beat = 0; beat < 10; beat++) {
    wait(7);
    watchdog.heard();
    watchdog.expectAnswer();
    wait(0.5);
    watchdog.heard();
  }
  expect(events).toEqual([]);
});

test('an unanswered move shows a stall after 3 s, and any packet ends it', () => {
  watchdog.expectAnswer();
  wait(4);
  watchdog.heard();
  wait(8);
  expect(events).toEqual(['ping at 1', 'stalled at 3', 'back at 4']);
});

test('waking pings at once, and further events or moves do not put the verdict off', () => {
  page.dispatchEvent(new Event('visibilitychange'));
  wait(1);
  page.dispatchEvent(new Event('online'));
  watchdog.expectAnswer();
  wait(10);
  expect(events).toEqual(['ping at 0', 'stalled at 2', 'dead at 5']);
});

test('it does nothing once it is stopped', () => {
  watchdog.stop();
  watchdog.heard();
  page.dispatchEvent(new Event('pageshow'));
  wait(60);
  expect(events).toEqual([]);
});
