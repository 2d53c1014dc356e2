import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Passes each connection on to the loopback port that `choose` gives, as a load balancer would. No port refuses it. */
export async function startRelay(choose) {
  const connections = new Set();
  const relay = createServer({ noDelay: true }, (near) => {
    const port = choose();
    if (!port) return near.destroy();
    const far = connect({ port, host: '127.0.0.1', noDelay: true });
    const connection = { near, far, silent: false };
    connections.add(connection);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (data) => connection.silent || to.write(data));
      from.on('error', () => {});
      from.on('close', () => {
        if (connection.silent) return;
        connections.delete(connection);
        to.end();
      });
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const { port } = relay.address();

  function cut(chosen = () => true) {
    for (const connection of [...connections].filter(chosen)) {
      connections.delete(connection);
      connection.near.destroy();
      connection.far.destroy();
    }
  }

  return {
    port,
    url: `http://127.0.0.1:${port}/`,
    /** The local ports of its connections to the server. */
    ports: () => [...connections].map(({ far }) => far.localPort),
    cut,
    /** The connections of the moment stay open, and nothing passes over them any more. */
    silence(chosen = () => true) {
      for (const connection of [...connections].filter(chosen)) connection.silent = true;
    },
    close() {
      cut();
      relay.close();
    },
  };
}
