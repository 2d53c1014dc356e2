// What every way of starting the server must achieve.
import assert from 'node:assert/strict';
import { hostRoom, joinRoom } from '../../dist/lib/client.js';
import { withServer } from './background.mjs';

export async function checkServesApp(url) {
  const script = /src="([^"]+\.js)"/.exec(await (await fetch(url)).text())?.[1];
  assert.ok(script, 'The page has no script.');
  assert.equal((await fetch(new URL(script, url))).status, 200);
}

/** Plays one move in a new room. Returns the player's seat. */
export async function openRoom(url) {
  const host = await hostRoom(url, { game: 'hangman', mode: 'race', options: { word: 'ox' } });
  const player = await joinRoom(url, host.code, { name: 'Player' });
  try {
    await host.start();
    assert.deepEqual(await player.play('o'), { ok: true });
    return { code: host.code, token: player.token };
  } finally {
    player.close();
    host.close();
  }
}

/** Finishes the game that `openRoom` began. */
export async function finishRoom(url, { code, token }) {
  const player = await joinRoom(url, code, { token });
  try {
    assert.deepEqual(player.view.letters, ['o', null]);
    assert.deepEqual(await player.play('x'), { ok: true });
    assert.equal(player.status, 'won');
  } finally {
    player.close();
  }
}

/** Starts a game under `first`, kills that server, and finishes the game under `second`. Returns both outputs. */
export async function checkRoomSurvivesRestart(first, second = first) {
  const outputs = [];
  const seat = await withServer(first, async ({ url, output }) => {
    await checkServesApp(url);
    const opened = await openRoom(url);
    outputs.push(output());
    return opened;
  });
  await withServer(second, async ({ url, output }) => {
    await finishRoom(url, seat);
    outputs.push(output());
  });
  return outputs;
}
