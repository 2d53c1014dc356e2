import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/server/rooms/limits.ts';
import { LiveRoom } from '../../src/server/rooms/live-room.ts';

test("a room that has been stopped does not read other servers' news from a closing database", async () => {
  const log = { readTail: vi.fn(() => Promise.reject(new Error('The database is away.'))), noteFailure() {} };
  const room = new LiveRoom('ABCDEF', { log, limits: LIMITS, logger: { error() {} } }, () => {});
  for (let notifications = 0; notifications < 2; notifications++) {
    room.catchUp();
    await room.stop();
  }
  expect(log.readTail).toHaveBeenCalledTimes(1);
});
