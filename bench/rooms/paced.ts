import { hostRoom, joinRoom, type Player } from '../../src/client/index.ts';
import type { Figure } from '../run.ts';
import { accepted, formatCount, ratio, until } from './figures.ts';
import { Cleanup, startParlour } from './processes.ts';

const PUPILS = Number(process.env.PUPILS ?? 1000);
/** 30 words of six different letters. Each is its own clue, so that the players can spell it. */
const WORDS = Array.from({ length: 30 }, (_, index) => {
  const word = `wars${'bcdefg'[index % 6]}${'hijkl'[Math.floor(index / 6)]}`;
  return { word, clue: word };
});

async function spell(player: Player<'hangman'>): Promise<void> {
  for (const letter of player.view?.clue ?? '') await accepted(player.play(letter));
}

/** The server's CPU for the whole list, with its starts or `next()`s, shared among the moves. */
function measure(mode: 'race' | 'paced') {
  return Cleanup.after(async (cleanup) => {
    const server = cleanup.stops(await startParlour(cleanup.sqlite()));
    const host = cleanup.closes(
      await hostRoom(server.url, { game: 'hangman', mode, options: { words: WORDS } }),
    );
    const players = await Promise.all(
      Array.from({ length: PUPILS }, async (_, seat) =>
        cleanup.closes(await joinRoom<'hangman'>(server.url, host.code, { name: `Pupil ${seat}` })),
      ),
    );
    const before = await server.usage();
    for (const _ of mode === 'race' ? WORDS : [WORDS]) {
      await accepted(host.start());
      const { round } = host.room;
      await until('everyone has a word', () => players.every(({ room }) => room.round === round));
      await Promise.all(
        players.map(async (player) => {
          await spell(player);
          while (player.seat.paced?.isFinished === false) {
            await accepted(player.next());
            await spell(player);
          }
        }),
      );
    }
    if (mode === 'paced') await accepted(host.end());
    const { cpuMs, peakMb } = await server.usage();
    await until('every word is scored', () =>
      host.players.every(({ total }) => total?.solved === WORDS.length),
    );
    const moves = PUPILS * WORDS.reduce((sum, { word }) => sum + word.length, 0);
    const moveMs = (cpuMs - before.cpuMs) / moves;
    const name = `${formatCount(PUPILS)} pupils on ${WORDS.length} words, ${mode === 'race' ? 'as a race' : 'self-paced'}`;
    const measured = `${formatCount(moves)} moves, ${moveMs.toFixed(3)} ms of CPU each, peak ${peakMb.toFixed(0)} MB`;
    return { moveMs, figure: { name, measured } };
  });
}

export async function benchPaced(): Promise<Figure[]> {
  const race = await measure('race');
  const paced = await measure('paced');
  return [
    race.figure,
    paced.figure,
    ratio("A move's CPU, self-paced against a race", paced.moveMs / race.moveMs, 1),
  ];
}
