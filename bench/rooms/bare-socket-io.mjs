// The least that a hall can be on Parlour's own socket.io: one broadcast, and nothing judged or stored.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const server = createServer().listen({ port: 0, host: '127.0.0.1', backlog: 8192 }, () =>
  console.log(`ready at http://localhost:${server.address().port}/`),
);
new Server(server).on('connection', (socket) => {
  socket.join('hall');
  socket.on('call', (call) => socket.to('hall').emit('call', call));
});
