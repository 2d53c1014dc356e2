import Papa from 'papaparse';
import { membersOf, pick } from './members.mjs';

const SHARED = ['view', 'status', 'answer', 'online', 'closed'];

export const hostState = (host) => pick(host, [...SHARED, 'room', 'players']);
export const playerState = (player) => pick(player, [...SHARED, 'seat', 'cards']);

/** CSV rows by their `keys`, so that rows and columns may be added. Times differ from run to run. */
async function csvOf(host, table, keys) {
  const { data } = Papa.parse((await host.results(table)).value, { header: true, skipEmptyLines: true });
  return Object.fromEntries(
    data.map((row) => [
      keys.map((key) => row[key]).join(' '),
      { ...row, ...(row.Seconds && { Seconds: 'any' }) },
    ]),
  );
}

export async function resultsOf(host) {
  return {
    players: await csvOf(host, 'players', ['Round', 'Name']),
    words: await csvOf(host, 'words', ['Answer']),
  };
}

const rejection = (entering) =>
  entering.then(
    (member) => member.close(),
    (error) => pick(error, ['name', 'code', 'message']),
  );

async function playAll(member, moves) {
  const outcomes = [];
  for (const move of moves) outcomes.push(await member.play(move));
  return outcomes;
}

/** Runs `play` in a new room with Ana and Ben in it. */
async function inRoom({ hostRoom, joinRoom }, url, record, setup, play) {
  const host = await hostRoom(url, setup);
  const ana = await joinRoom(url, host.code, { name: 'Ana' });
  const ben = await joinRoom(url, host.code, { name: 'Ben' });
  const snapshot = (name) =>
    record(name, () => ({ host: hostState(host), ana: playerState(ana), ben: playerState(ben) }));
  try {
    await play({ host, ana, ben, snapshot });
  } finally {
    for (const member of [host, ana, ben]) member.close();
  }
}

function race(client, url, record) {
  const setup = { game: 'hangman', rounds: 2, seconds: 600, options: { word: 'cat', clue: 'It purrs' } };
  return inRoom(client, url, record, setup, async ({ host, ana, ben, snapshot }) => {
    // These are protected in the release's types.
    const publicMembers = ({ take, ask, act, welcome, ...members }) => members;
    await record('members', {
      exports: membersOf(client),
      host: publicMembers(membersOf(host)),
      player: publicMembers(membersOf(ana)),
    });
    await snapshot('lobby');
    await record('before the start', await ana.play('c'));
    await record('start', await host.start());
    await snapshot('started');
    await record('moves', [await playAll(ana, ['z', 'z', 'c', 'a', 't', 'b']), await host.play('c')]);
    await snapshot('one has solved it');
    await record('pause', await host.pause());
    await record('while paused', [
      await ben.play('c'),
      await host.skip(),
      await host.pace(5),
      await host.resume(),
    ]);
    await record('last moves', await playAll(ben, ['x', 'y', ':word cat']));
    await snapshot('ended');
    await record('results', await resultsOf(host));

    const join = (name) => rejection(client.joinRoom(url, host.code, { name }));
    await record('refused names', [await join('ana'), await join(' ')]);
    await record('lock', [await host.lock(true), await join('Eve')]);
    await record('rename', [
      await host.rename(2, 'Ana'),
      await host.rename(2, 'Benoît'),
      await host.rename(9, 'X'),
    ]);
    ana.close();
    const again = await client.joinRoom(url, host.code, { token: ana.token });
    await record('back with a token', () => playerState(again));
    await record('remove', await host.remove(2));
    await record('removed', () => ben.closed);
    await record('delete', await host.delete());
    await record('deleted', () => again.closed);
  });
}

function turns(client, url, record) {
  const setup = { game: 'ghosts', mode: 'turns', options: { at: 'A1,C2,E5' } };
  return inRoom(client, url, record, setup, async ({ host, ana, ben, snapshot }) => {
    await host.start();
    await snapshot('started');
    await record('out of turn', [await ben.play('A1'), await ana.play(':giveup')]);
    await record('moves', [
      await ana.play('A1'),
      await ben.play('B1'),
      await host.skip(),
      await ben.play('C2'),
    ]);
    await snapshot('under way');
    await record('last move', await ana.play('E5'));
    await snapshot('ended');
    await record('results', await resultsOf(host));
    await record('change', await host.change({ game: 'bulls', mode: 'turns', options: { secret: '3826' } }));
    await host.start();
    await snapshot('another game');
    await record('end', [await ana.play('1234'), await host.end()]);
    await snapshot('ended by the host');
  });
}

/** The numbers in the top row of a card. */
export const topRow = (card) => card.cells[0].map(String);

function hall(client, url, record) {
  const setup = { game: 'bingo', paper: 10, options: { seed: 's', pattern: ['line', 'full'] } };
  return inRoom(client, url, record, setup, async ({ host, ana, ben, snapshot }) => {
    await record('cards', await ben.holdCards(2));
    await host.start();
    await snapshot('started');
    await record('too early', [
      await ana.play('bingo'),
      await ben.play('bingo'),
      await ana.play(':claim 12'),
    ]);
    await record('not the caller', await ana.play(''));
    await record('calls', await playAll(host, ['', ':undo', ...topRow(ana.cards[0]), ':claim 3']));
    await snapshot('a line is complete');
    await record('claim', await ana.play('bingo'));
    await snapshot('claimed');
    await record('close', [
      await host.play(':close'),
      await host.pace(600),
      await host.pace(null),
      await host.end(),
    ]);
    await snapshot('ended');
    await record('results', await resultsOf(host));
  });
}

async function refusals({ hostRoom, joinRoom }, url, record) {
  await record('entering', [
    await rejection(joinRoom(url, 'BCDFGH', { name: 'Ana' })),
    await rejection(joinRoom(url, 'BCDFGH', { token: '0'.repeat(32) })),
    await rejection(joinRoom('nowhere', 'BCDFGH', { name: 'Ana' })),
    await rejection(hostRoom(url, { game: 'bingo', mode: 'race' })),
    await rejection(hostRoom(url, { game: 'bulls', cards: 2 })),
    await rejection(hostRoom(url, { game: 'bulls', rounds: 0 })),
  ]);
}

/** Each takes the module `parlour-games/client`, a server's address and `record`. */
export const ROOM_SCENARIOS = { race, turns, hall, refusals };
