// Plays in a room of its own, and reports the longest wait for an answer. Its process does nothing else.
import { setTimeout as sleep } from 'node:timers/promises';
import { hostRoom, joinRoom } from '../../dist/lib/client.js';

/** Just within the server's limit on messages. */
const THINK_MS = 20;

const [url] = process.argv.slice(2);
const host = await hostRoom(url, { game: 'bulls', options: { secret: '9999', repeats: true } });
const player = await joinRoom(url, host.code, { name: 'Bystander' });
let playing = false;

async function play() {
  let worstMs = 0;
  for (let move = 0; playing; move++) {
    const sentAt = performance.now();
    await player.play(String(move % 9999).padStart(4, '0'));
    worstMs = Math.max(worstMs, performance.now() - sentAt);
    await sleep(THINK_MS);
  }
  process.send({ worstMs });
}

process.on('message', async ({ order }) => {
  playing = order === 'start';
  if (!playing) return;
  await host.start();
  void play();
  process.send({});
});
process.on('disconnect', () => process.exit());
console.log('ready');
