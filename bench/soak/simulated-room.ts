import { setTimeout as sleep } from 'node:timers/promises';
import { type Host, hostRoom, joinRoom, type Player, RoomError, type Setup } from '../../src/client/index.ts';
import { type Random, seededRandom } from '../../src/core/random.ts';
import { MAX_ROUNDS } from '../../src/rooms/protocol.ts';
import type { Cleanup } from '../rooms/processes.ts';

const PLAYERS = 8;
const THINKING_MS = 200;
const MOVES_BETWEEN_RELOADS = 100;

type Chooser = (random: Random) => string;
const anyOf =
  (items: ArrayLike<string>): Chooser =>
  (random) =>
    items[random.below(items.length)] ?? '';
const letter = anyOf('abcdefghijklmnopqrstuvwxyz');

interface Kind {
  readonly setup: Setup;
  readonly move: Chooser;
  readonly hostMove?: Chooser;
}

const KINDS: readonly Kind[] = [
  { setup: { game: 'hangman', seconds: 4 }, move: letter },
  { setup: { game: 'hangman', mode: 'turns', seconds: 1 }, move: letter },
  { setup: { game: 'hangman', mode: 'paced', days: 1, teams: 3, options: { lives: 2 } }, move: letter },
  {
    setup: { game: 'bulls', options: { repeats: true } },
    move: (random) => String(1000 + random.below(9000)),
  },
  { setup: { game: 'ghosts' }, move: (random) => anyOf('ABCDE')(random) + anyOf('12345')(random) },
  {
    setup: { game: 'bingo', seconds: 1, options: { balls: 30 } },
    move: () => 'bingo',
    hostMove: anyOf([...Array(12).fill(''), ':undo', ':close']),
  },
];

/** One room's people, and the moves that each was told had counted. */
export class SimulatedRoom {
  readonly players: Player[] = [];
  /** By seat. */
  readonly acknowledged: string[][] = Array.from({ length: PLAYERS + 1 }, () => []);
  readonly host: Host;
  readonly #url: string;
  readonly #kind: Kind;
  readonly #seed: string;
  readonly #roundMs: number;

  constructor(url: string, host: Host, kind: Kind, seed: string, roundMs: number) {
    this.host = host;
    this.#url = url;
    this.#kind = kind;
    this.#seed = seed;
    this.#roundMs = roundMs;
  }

  async play(end: AbortSignal): Promise<void> {
    await Promise.all([this.#runHost(end), ...this.players.map((_, index) => this.#runPlayer(index, end))]);
    // Stops the clocks, so that the room comes to rest.
    await this.host.pause();
  }

  close(): void {
    for (const member of [this.host, ...this.players]) member.close();
  }

  async #runHost(end: AbortSignal): Promise<void> {
    const random = seededRandom(this.#seed, 'host');
    while (!end.aborted) {
      await this.host.start();
      const nextAt = performance.now() + this.#roundMs + random.below(this.#roundMs);
      while (performance.now() < nextAt && !end.aborted) {
        await sleep(random.below(THINKING_MS));
        if (this.#kind.hostMove) await this.#move(this.host, 0, this.#kind.hostMove(random));
      }
    }
  }

  async #runPlayer(index: number, end: AbortSignal): Promise<void> {
    const random = seededRandom(this.#seed, `player ${index}`);
    while (!end.aborted) {
      await sleep(random.below(THINKING_MS));
      const player = this.players[index] as Player;
      await this.#move(player, player.seat.seat, this.#kind.move(random));
      if (player.seat.paced && player.status !== 'playing') await player.next();
      if (random.below(MOVES_BETWEEN_RELOADS) === 0) this.players[index] = await this.#reload(player);
    }
  }

  async #move(member: Host | Player, seat: number, move: string): Promise<void> {
    if ((await member.play(move)).ok) this.acknowledged[seat]?.push(move);
    if (member.closed) throw new Error(`Seat ${seat} was closed: ${member.closed.message}`);
  }

  async #reload(player: Player): Promise<Player> {
    player.close();
    for (;;) {
      try {
        return await joinRoom(this.#url, player.code, { token: player.token });
      } catch (error) {
        if (!(error instanceof RoomError && ['unreachable', 'unavailable'].includes(error.code))) throw error;
      }
    }
  }
}

/** A room of each kind, with its players seated. */
export function openRooms(
  url: string,
  seed: string,
  seconds: number,
  cleanup: Cleanup,
): Promise<SimulatedRoom[]> {
  const roundMs = Math.max(3000, Math.ceil((seconds * 1000) / MAX_ROUNDS));
  const opening = KINDS.map(async (kind, number) => {
    const options = { ...kind.setup.options, seed: `${seed} ${number}` };
    const host = await hostRoom(url, { ...kind.setup, options });
    const simulated = cleanup.closes(new SimulatedRoom(url, host, kind, options.seed, roundMs));
    for (let seat = 1; seat <= PLAYERS; seat++) {
      simulated.players.push(await joinRoom(url, host.code, { name: `Player ${seat}` }));
    }
    return simulated;
  });
  return Promise.all(opening);
}
