import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createServer } from '../../src/server/server.ts';
import { migrate } from '../../src/server/store/migrations.ts';
import { Retention } from '../../src/server/store/retention.ts';
import { ownMediaId } from '../../src/words/own-media.ts';
import { encodeWav } from '../../src/words/wav.ts';
import { scratchFolder } from '../support/command.ts';
import { clientsOf, eventually, OK, playAll, refused, serveInProcess } from './hosting.ts';
import { STORES } from './stores.ts';

const DAY_MS = 86_400_000;

function recording(level, samples = 2000) {
  const bytes = encodeWav(new Float32Array(samples).fill(level));
  return { id: ownMediaId(bytes), bytes };
}

const SOUNDS = { cat: recording(0.1), dog: recording(0.2) };
const words = Object.entries(SOUNDS).map(([word, { id }]) => ({ word, sound: id }));
const HOMEWORK = { game: 'hangman', mode: 'paced', days: 60, options: { words }, display: { listen: true } };
const countMedia = async ({ sql }) => (await sql.selectFrom('media').select('id').execute()).length;

async function serve(fresh, limits = {}) {
  const database = await fresh.open();
  const server = await createServer({ pages: scratchFolder(), lan: false, database, limits });
  onTestFinished(() => server.close());
  return { ...clientsOf(`http://127.0.0.1:${await server.listen(0)}/`), database, close: server.close };
}

describe.each(STORES)('on $name', (store) => {
  test('a paced room and its recordings outlive the idle limit and a restart, and are erased together', async () => {
    const fresh = await store.fresh();
    const first = await serve(fresh);
    const [host, ana] = await first.room(HOMEWORK, 'Ana');
    for (const { id, bytes } of [SOUNDS.cat, SOUNDS.dog, SOUNDS.cat])
      expect(await host.addMedia(id, bytes)).toEqual(OK);
    await host.start();
    host.close();
    await playAll(ana, 'z');
    ana.close();
    await first.close();

    const second = await serve(fresh, { keepMs: 20 });
    const back = await second.join(host.code, { token: ana.token });
    expect(back.view.wrong).toEqual(['z']);
    expect(back.msLeft).toBeGreaterThan(59 * DAY_MS);
    const [word, other] = back.seat.sound === SOUNDS.cat.id ? ['cat', 'dog'] : ['dog', 'cat'];
    expect(await back.media(SOUNDS[word].id)).toEqual({ type: 'audio/wav', bytes: SOUNDS[word].bytes });
    expect(await back.media(SOUNDS[other].id)).toBeUndefined();
    await playAll(back, word);
    expect(await back.next()).toEqual(OK);
    expect(await back.media(SOUNDS[other].id)).toBeDefined();

    const retention = new Retention(second.database);
    const expireAfter = (days) => {
      const now = Date.now() + days * DAY_MS;
      return retention.expire(now - DAY_MS, () => false, now);
    };
    expect(await expireAfter(73)).toEqual([]);
    expect(await countMedia(second.database)).toBe(2);
    expect(await expireAfter(75)).toEqual([host.code]);
    await retention.eraseDeleted(expect.fail);
    expect(await countMedia(second.database)).toBe(0);
  });

  test("a database of the first release's schema is migrated, and keeps its rooms", async () => {
    const fresh = await store.fresh();
    const first = await serve(fresh);
    const [host] = await first.room({ game: 'bulls' }, 'Ana');
    const db = first.database.sql;
    const forget = () => sql`delete from kysely_migration where name like '002%'`.execute(db);
    host.close();
    await db.schema.dropTable('media').execute();
    await db.schema.alterTable('rooms').dropColumn('keep_until').execute();
    await forget();
    await migrate(db);
    if (store.name === 'SQLite') {
      // As after a crash between the migration and its record.
      await forget();
      await migrate(db);
    }
    const back = await first.host({ code: host.code, token: host.token });
    expect(back.players).toMatchObject([{ name: 'Ana' }]);
    expect(await back.addMedia(SOUNDS.cat.id, SOUNDS.cat.bytes)).toEqual(OK);
    await back.delete();
    expect(await countMedia(first.database)).toBe(0);
  });
});

test("a file that is mislabelled, too large, one too many or not the host's is refused", async () => {
  const { url, room, database } = await serveInProcess(STORES[0], { limits: { mediaFiles: 1 } });
  const [host, ana] = await room(HOMEWORK, 'Ana');
  const { id, bytes } = SOUNDS.cat;
  const svg = new TextEncoder().encode('<svg xmlns="http://www.w3.org/2000/svg"/>');
  const put = async (token, body) => {
    const headers = {
      'parlour-room': host.code,
      'parlour-token': token,
      'content-type': 'application/octet-stream',
    };
    return (await fetch(`${url}api/room-media/${id}`, { method: 'PUT', headers, body })).json();
  };
  expect(await host.addMedia(ownMediaId(svg), svg)).toEqual(refused('bad-media'));
  expect(await host.addMedia(SOUNDS.dog.id, bytes)).toEqual(refused('bad-media'));
  expect(await put(host.token, new Uint8Array(500_001))).toEqual(refused('too-large'));
  expect(await put(ana.token, bytes)).toEqual(refused('not-host'));
  expect(await put('wrong', bytes)).toEqual(refused('no-seat'));
  expect(await countMedia(database)).toBe(0);
  expect(await host.addMedia(id, bytes)).toEqual(OK);
  expect(await host.addMedia(SOUNDS.dog.id, SOUNDS.dog.bytes)).toEqual(refused('too-much-media'));
});

test('the server starts the next round with the host away, and scores a paced room live', async () => {
  const { room } = await serveInProcess(STORES[0]);
  const [host, ana] = await room({ game: 'bulls', rounds: 2, autoAdvance: 1 }, 'Ana');
  await host.start();
  host.close();
  await playAll(ana, [':giveup']);
  await eventually(() => expect(ana.room).toMatchObject({ round: 2, phase: 'playing' }));

  const setup = { game: 'hangman', mode: 'paced', teams: 2, options: { word: 'cat' } };
  const [teacher, , ben] = await room(setup, 'Ana', 'Ben');
  await teacher.start();
  await playAll(ben, 'cat');
  await eventually(() => expect(teacher.teamScores).toMatchObject([{ team: 2, points: 1 }, { points: 0 }]));
});
