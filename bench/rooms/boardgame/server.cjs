// A hall in boardgame.io, as lean as it allows: in memory, without undo, and with the players as spectators.
// Its deltaState option sends fewer bytes, but costs far more CPU.
const { Server } = require('boardgame.io/server');

const hall = {
  name: 'hall',
  disableUndo: true,
  setup: () => ({ called: [] }),
  moves: { call: ({ G }, ball) => void G.called.push(ball) },
};

const { app } = Server({ games: [hall], origins: [] });
const server = app.listen({ port: 0, host: '127.0.0.1', backlog: 8192 }, () =>
  console.log(`ready at http://localhost:${server.address().port}/`),
);
