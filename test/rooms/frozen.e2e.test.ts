import { readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { openSqlite } from '../../src/server/store/sqlite.ts';
import { scratchFolder } from '../support/command.ts';
import { OK, serveInProcess } from './hosting.ts';

const CODE = 'TPHMZN';
const HOST_TOKEN = 'a4a4a049ae5dda11100836b787daa7fc';
const ANAS_TOKEN = '925f2c15c48498a528243edcda752373';

const firstRelease = {
  async fresh() {
    const folder = scratchFolder();
    const dump = readFileSync(new URL('fixtures/rooms-1.sql', import.meta.url), 'utf8');
    new Sqlite(joinPath(folder, 'rooms.sqlite')).exec(dump).close();
    return { open: () => openSqlite(folder) };
  },
};

test('a database of format 1, with every kind of entry, opens and plays on', async () => {
  const { host: hostAgain, join } = await serveInProcess(firstRelease, {
    limits: { keepMs: Number.MAX_SAFE_INTEGER },
  });
  const host = await hostAgain({ code: CODE, token: HOST_TOKEN });
  const ana = await join(CODE, { token: ANAS_TOKEN });

  expect(host.players.map(({ name }) => name)).toEqual(['Ana', 'Benoît']);
  expect(host.room).toMatchObject({
    game: 'bingo',
    round: 3,
    locked: true,
    hall: { holders: { 11: 'Ana' } },
  });
  expect(ana.cards.map(({ id }) => id)).toEqual(['3W9G-7RA0-00B5', '3W9G-7RA0-00CB']);
  expect(ana.view).toMatchObject({
    called: [13, 19, 41, 56, 63, 69],
    prize: 1,
    winners: [{ card: 11, call: 5 }],
  });
  expect((await host.results()).value.split('\r\n').slice(1, -1)).toEqual([
    '1,Hangman,cat,Ana,yes,1,1,0,',
    '1,Hangman,cat,Benoît,no,2,1,2,',
    '2,Ghost Hunt,"A1,C2,E5",Ana,no,1,2,0,',
    '2,Ghost Hunt,"A1,C2,E5",Benoît,no,1,2,0,',
  ]);
  expect(await host.play('')).toEqual(OK);
});
