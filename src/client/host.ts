import type { Outcome, Result } from '../core/result.ts';
import type { GameId } from '../games/catalogue.ts';
import type { Interval, PlayerRow, ResultTable, Setup, TeamScore, Update } from '../rooms/protocol.ts';
import type { Report } from '../rooms/report.ts';
import { joinLink } from '../rooms/room-code.ts';
import { countMember, rankTeams, type TeamSums } from '../rooms/team-scores.ts';
import { CallPreconditions } from './call-preconditions.ts';
import { Member, type MovePreconditions } from './member.ts';

/** A set-up for a new room, with the server's key if it has one; or the code and token of an existing room. */
type Hosting<Id extends GameId = GameId> =
  (Setup<Id> & { readonly key?: string | undefined }) | { readonly code: string; readonly token: string };

export class Host<Id extends GameId = GameId> extends Member<Id> {
  readonly #rows = new Map<number, PlayerRow>();
  readonly #calls = new CallPreconditions();
  #players: readonly PlayerRow[] | undefined;

  /** In the order in which they joined. */
  get players(): readonly PlayerRow[] {
    this.#players ??= [...this.#rows.values()];
    return this.#players;
  }

  /** Links for phones, the likeliest first. None where the server knows of no address that they can reach. */
  get links(): string[] {
    return (this.welcome?.addresses ?? []).map((address) => joinLink(address, this.code));
  }

  /** Best first, and empty without teams. While a paced round runs, they are its scores so far. */
  get teamScores(): readonly TeamScore[] {
    const { teams, paced, phase } = this.room;
    if (!teams || !paced || phase === 'ended') return teams?.scores ?? [];
    const sums: TeamSums = new Map();
    for (const { team, paced, here } of this.players) {
      if (paced && (here || paced.done > 0)) countMember(sums, team, { solved: paced.found, cost: 0, ms: 0 });
    }
    return rankTeams(teams.count, [sums]);
  }

  /** Starts the next round, after ending the one being played. */
  start(): Promise<Outcome> {
    return this.act({ do: 'start', round: this.room.round });
  }

  pause(): Promise<Outcome> {
    return this.act({ do: 'pause', round: this.room.round });
  }

  resume(): Promise<Outcome> {
    return this.act({ do: 'resume', round: this.room.round });
  }

  /** Ends the round for everyone, and releases its answer. */
  end(): Promise<Outcome> {
    return this.act({ do: 'end', round: this.room.round });
  }

  /** Ends the round and the match, which gives the podium. */
  finish(): Promise<Outcome> {
    return this.act({ do: 'finish', round: this.room.round });
  }

  /** Has each round start this long after the one before has ended. With null, the host starts them. */
  autoAdvance(seconds: number | null): Promise<Outcome> {
    return this.act({ do: 'auto-advance', seconds });
  }

  /** Shows everyone a break, until the next start. With null, ends it. */
  interval(interval: Interval | null): Promise<Outcome> {
    return this.act({ do: 'interval', interval });
  }

  setTeam(seat: number, team: number): Promise<Outcome> {
    return this.act({ do: 'team', seat, team });
  }

  /** Deals everyone into even teams again, at random. */
  shuffleTeams(): Promise<Outcome> {
    return this.act({ do: 'shuffle-teams' });
  }

  /** Passes the turn to the next player. */
  skip(): Promise<Outcome> {
    return this.act({ do: 'skip', round: this.room.round });
  }

  /** Has the server call a hall's balls at this pace. With null, the host draws. */
  pace(seconds: number | null): Promise<Outcome> {
    return this.act({ do: 'pace', seconds });
  }

  /** A locked room takes no new players. Those who have a seat still get back in. */
  lock(locked = true): Promise<Outcome> {
    return this.act({ do: 'lock', locked });
  }

  remove(seat: number): Promise<Outcome> {
    return this.act({ do: 'remove', seat });
  }

  rename(seat: number, name: string): Promise<Outcome> {
    return this.act({ do: 'rename', seat, name });
  }

  /** Lets a player join under a name that the server's filter refuses. */
  allowName(name: string): Promise<Outcome> {
    return this.act({ do: 'allow-name', name });
  }

  /** The code with which a player takes their seat to another device. */
  seatCode(seat: number): Promise<Result<string>> {
    return this.query({ do: 'seat-code', seat });
  }

  /** Goes back to the lobby with another game or other settings, and the same people. */
  change<Next extends GameId>(setup: Setup<Next>): Promise<Outcome> {
    return this.act({ do: 'change', setup });
  }

  /** Stores one of the list's own pictures or recordings in the room. Built-in pictures need none. */
  async addMedia(id: string, bytes: Uint8Array): Promise<Outcome> {
    return (await import('./media.ts')).uploadMedia(this.address, id, bytes);
  }

  /** The results of every round that has ended, and of a paced round so far. */
  report(): Promise<Result<Report>> {
    return this.query({ do: 'report' });
  }

  /** The report as CSV: who solved what, which words were hard, or who won each prize. */
  results(table: ResultTable = 'players'): Promise<Result<string>> {
    return this.query({ do: 'results', table });
  }

  /** Deletes the room and all that is stored of it. */
  async delete(): Promise<Outcome> {
    const outcome = await this.ask(() => ({ do: 'delete' }));
    return !outcome.ok && ['room-gone', 'no-seat'].includes(outcome.code) ? { ok: true } : outcome;
  }

  protected preconditionsOf(move: string): MovePreconditions {
    // Offline, a second press of the button is a repeat and not a second ball.
    return this.#calls.of(move, this.room, this.online && this.pending !== undefined);
  }

  protected applyUpdate({ roster, rows = roster, removed = [] }: Update): void {
    if (!rows) return;
    if (roster) this.#rows.clear();
    for (const row of rows) this.#rows.set(row.seat, row);
    for (const seat of removed) this.#rows.delete(seat);
    this.#players = undefined;
  }
}

/** Opens a room, or takes one back. It rejects with a `RoomError` that names the cause. */
export async function hostRoom<Id extends GameId = GameId>(
  url: string,
  hosting: Hosting<Id>,
): Promise<Host<Id>> {
  if ('token' in hosting) {
    const { code, token } = hosting;
    return Member.entered(new Host<Id>(url, { as: 'returning', code, host: true, token }));
  }
  const { key, ...setup } = hosting;
  return Member.entered(new Host<Id>(url, { as: 'host', setup, key }));
}
