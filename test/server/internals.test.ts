import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

// broadcast.ts, backlog.ts and turn-watchdog.ts rely on these files. If one changes, read them against it,
// run broadcast.e2e.test.ts and weak-networks.e2e.test.ts, and only then update the hash.
const INTERNALS = [
  ['engine.io', 'socket.js', '3b5898b6e2baa3d7'],
  ['engine.io', 'transports/websocket.js', 'ca345a9578ca45fd'],
  ['socket.io', 'client.js', 'a16344be01626812'],
];

// engine.io is resolved from socket.io, so that a second copy is not overlooked.
const fromSocketIo = createRequire(createRequire(import.meta.url).resolve('socket.io'));

test.each(INTERNALS)('%s is pinned, and its %s is the one that was reviewed', (name, file, hash) => {
  const folder = dirname(fromSocketIo.resolve(name));
  const { version } = JSON.parse(readFileSync(join(folder, '..', 'package.json'), 'utf8'));
  expect({ ...manifest.dependencies, ...manifest.devDependencies }[name]).toBe(version);
  expect(
    createHash('sha256')
      .update(readFileSync(join(folder, file)))
      .digest('hex')
      .slice(0, 16),
  ).toBe(hash);
});
