import { expect, test, vi } from 'vitest';
import { LIMITS } from '../../src/server/rooms/limits.ts';
import { LiveRoom } from '../../src/server/rooms/live-room.ts';

test("a room that has been stopped does not read other servers' news from a closing database", async () => {
  const read = vi.fn(() => Promise.reject(new Error('The database is away.')));
  const room = new LiveRoom('ABCDEF', { log: { read }, limits: LIMITS, logger: { error() {} } }, () => {});
  for (let announcements = 0; announcements < 2; announcements++) {
    room.catchUp();
    await room.stop();
  }
  expect(read).toHaveBeenCalledTimes(1);
});
