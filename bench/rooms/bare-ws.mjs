// The least that a hall can be on ws: each message goes to everyone else, and nothing is judged or stored.
import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ port: 0, host: '127.0.0.1', backlog: 8192 }, () =>
  console.log(`ready at http://localhost:${server.address().port}/`),
);
server.on('connection', (caller) => {
  caller.on('message', (call) => {
    for (const player of server.clients) if (player !== caller) player.send(call, { binary: false });
  });
});
