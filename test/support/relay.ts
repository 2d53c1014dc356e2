import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Passes each connection on to the loopback port that `choose` gives, as a load balancer would. No port refuses it. */
export async function startRelay(choose) {
  const lines = new Set();
  const relay = createServer({ noDelay: true }, (near) => {
    const port = choose();
    if (!port) return near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const line = { near, far, silent: false };
    lines.add(line);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (data) => line.silent || to.write(data));
      from.on('error', () => {});
      from.on('close', () => {
        if (line.silent) return;
        lines.delete(line);
        to.end();
      });
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address();

  function cut(chosen = () => true) {
    for (const line of [...lines].filter(chosen)) {
      lines.delete(line);
      line.near.destroy();
      line.far.destroy();
    }
  }

  return {
    port,
    url: `http://127.0.0.1:${port}/`,
    /** Those that its connections come from. */
    ports: () => [...lines].map(({ far }) => far.localPort),
    cut,
    /** The connections of the moment stay open, and nothing passes over them any more. */
    silence(chosen = () => true) {
      for (const line of [...lines].filter(chosen)) line.silent = true;
    },
    close() {
      cut();
      relay.close();
    },
  };
}
