import { afterAll, beforeAll, describe, onTestFinished, test } from 'vitest';
import * as currentClient from '../../src/client/index.ts';
import { scratchFolder } from '../support/command.ts';
import { startServer } from '../support/server.ts';
import * as releasedClient from './fixtures/0.1.0/client/client.js';
import { expectAsReleased, fixtureUrl, readFixture } from './release.ts';
import { ROOM_SCENARIOS } from './scenarios/rooms.mjs';
import { fetchRoutes, resumeRooms, sendMessages } from './scenarios/server.mjs';
import { installDatabase } from './scenarios/stored-rooms.mjs';

let server: Awaited<ReturnType<typeof startServer>>;
beforeAll(async () => {
  server = await startServer({ args: ['--metrics'] });
});
afterAll(() => server?.stop());

test("the server has the release's routes", () =>
  expectAsReleased('routes', (record) => fetchRoutes(server.url, record)));

test("the release's wire messages get the release's replies", () =>
  expectAsReleased(
    'wire',
    (record) => sendMessages(server.url, record),
    (released) => {
      // The count is sent in batches, so whether it includes the new player depends on timing.
      delete released['first update of a player'].room.players;
    },
  ));

describe.each([
  ["the release's built client", releasedClient],
  ['the current client', currentClient],
])('%s sees what it saw in the release', (_, client) => {
  test.each(Object.entries(ROOM_SCENARIOS))('%s', (name, scenario) =>
    expectAsReleased(name, (record) => scenario(client, server.url, record)),
  );
});

test("a race, turns and a hall in the release's rooms.sqlite open and play on", async () => {
  const folder = scratchFolder();
  installDatabase(fixtureUrl('rooms.sqlite'), folder);
  const { url, stop } = await startServer({ env: { PARLOUR_DATA: folder } });
  onTestFinished(stop);
  await expectAsReleased('stored', (record) =>
    resumeRooms(releasedClient, url, readFixture('stored-seats'), record),
  );
});
