import { type Outcome, refuse } from '../core/result.ts';
import { tooNew } from '../core/versions.ts';
import { msg } from '../i18n/messages.ts';
import {
  type JoinEvent,
  LOG_FORMAT,
  type LogEntry,
  type OpenEntry,
  type RoomEvent,
  type SeatEvent,
} from './log-entry.ts';
import { Match } from './match.ts';
import { HOST } from './protocol.ts';
import type { PastRound } from './scores.ts';
import { type Seat, Seats } from './seats.ts';

export const NOT_HOST = refuse('not-host', 'Only the host can do that.');
export const REMOVED = refuse('removed', 'The host has removed you from the room.');
const DONE: Outcome = { ok: true };
const PLAYERS_DEEDS: readonly SeatEvent['do'][] = ['move', 'cards'];
/** A client sends one request at a time, so a repeat is always among a seat's latest. */
const IDS_KEPT = 32;

/** Whose screens the latest entries touched, besides what all of them share. */
export interface Changes {
  everyone: boolean;
  /** Seats whose own state changed. */
  readonly seats: Set<number>;
  /** Seats that came, went, or changed in a way that only the host is shown. */
  readonly rows: Set<number>;
}

const noChanges = (): Changes => ({ everyone: false, seats: new Set(), rows: new Set() });

/** A room is its log, replayed. It has no clock and no chance: entries bring the time and the puzzles. */
export class Room {
  readonly seats = new Seats();
  readonly past: PastRound[] = [];
  match: Match;
  /** How many entries the log has. */
  length = 1;
  /** The characters in its plans and puzzles, which alone can be large. */
  bulk: number;
  /** The time of the latest entry. */
  time: number;
  round = 0;
  locked = false;
  readonly #hostToken: string;
  readonly #latestIds = new Map<number, string[]>();
  #changes = { ...noChanges(), everyone: true };

  constructor({ at, format, token, plan }: OpenEntry) {
    if (format > LOG_FORMAT) throw new Error(tooNew(msg('This room was made by a newer Parlour.')).message);
    this.time = at;
    this.bulk = JSON.stringify(plan).length;
    this.#hostToken = token;
    this.match = new Match(plan, this.seats);
  }

  /** Replays `entries` on top of `room`, or from the start. */
  static replay(entries: readonly LogEntry[], room?: Room): Room {
    for (const entry of entries) {
      if (entry.do === 'open') room = new Room(entry);
      else if (!room?.apply(entry, entry.at).ok)
        throw new Error(`Entry ${room?.length ?? 0} of a log is damaged.`);
    }
    if (!room) throw new Error('A log is empty.');
    return room;
  }

  seatWith(token: string): number | undefined {
    return token === this.#hostToken ? HOST : this.seats.withToken(token)?.number;
  }

  hasDone(by: number, id: string): boolean {
    return this.#latestIds.get(by)?.includes(id) ?? false;
  }

  /** Takes an event into the log, or says why not. A refusal changes nothing. */
  apply(event: RoomEvent, at: number): Outcome {
    const outcome = this.#dispatch(event, at);
    if (!outcome.ok) return outcome;
    this.length++;
    if (event.do === 'start' || event.do === 'change') this.bulk += JSON.stringify(event).length;
    this.time = at;
    if ('id' in event) {
      this.#latestIds.set(event.by, [...(this.#latestIds.get(event.by) ?? []).slice(1 - IDS_KEPT), event.id]);
    }
    if (this.match.running?.round.over) this.#endRound(at);
    return outcome;
  }

  takeChanges(): Changes {
    const changes = this.#changes;
    this.#changes = noChanges();
    return changes;
  }

  #dispatch(event: RoomEvent, at: number): Outcome {
    if (event.do === 'join') return this.#join(event, at);
    if (event.do === 'presence') {
      this.seats.notePresence(event, at);
      for (const seat of [...event.here, ...event.dropped, ...event.left]) this.#changes.rows.add(seat);
      return DONE;
    }
    if (event.do === 'tick') {
      if ((this.match.due ?? Infinity) > at) return refuse('too-early', 'No clock has run out.');
      this.match.running?.round.tick(at);
      return DONE;
    }
    if (event.by !== HOST && !this.seats.get(event.by)) return REMOVED;
    if (event.by !== HOST && !PLAYERS_DEEDS.includes(event.do)) return NOT_HOST;
    return 'round' in event ? this.#inRound(event, at) : this.#arrange(event, at);
  }

  #join(joining: JoinEvent, at: number): Outcome {
    if (this.locked) return refuse('locked', 'The host has locked this room. Ask them to let you in.');
    const free = this.seats.checkName(joining.name);
    if (!free.ok) return free;
    const seat = this.seats.add(joining);
    this.match.running?.round.joined?.(seat, at);
    this.#changes.rows.add(seat.number);
    return DONE;
  }

  #inRound(deed: Extract<SeatEvent, { round: number }>, at: number): Outcome {
    if (deed.round < this.round) return refuse('too-late', 'That was meant for an earlier round.');
    if (deed.do === 'start' && deed.round === this.round) {
      this.#endRound(at);
      this.match.start(deed.puzzle, at);
      this.round++;
      this.#changes.everyone = true;
      return DONE;
    }
    const running = deed.round === this.round ? this.match.running : undefined;
    if (!running) {
      return this.match.ended
        ? refuse('game-over', 'This round is over.')
        : refuse('not-started', 'The round has not started yet.');
    }
    if (deed.do === 'move') {
      const played = running.round.play(deed.by, deed, at);
      if (played.ok && this.match.plan.mode === 'race') this.#changes.seats.add(deed.by);
      return played;
    }
    if (deed.do === 'skip' && !running.round.skip) return refuse('wrong-mode', 'This game has no turns.');
    if (deed.do === 'skip') running.round.skip?.(at);
    if (deed.do === 'pause') running.stage.watch.pause(at);
    if (deed.do === 'resume') running.stage.watch.resume(at);
    if (deed.do === 'end') this.#endRound(at);
    return DONE;
  }

  #arrange(deed: Exclude<SeatEvent, { round: number }>, at: number): Outcome {
    switch (deed.do) {
      case 'lock':
        this.locked = deed.locked;
        return DONE;
      case 'change':
        this.#endRound(at);
        this.match = new Match(deed.plan, this.seats);
        this.#changes.everyone = true;
        return DONE;
      case 'pace':
        if (this.match.plan.mode !== 'hall') return refuse('wrong-mode', 'Only a hall has a pace.');
        this.match.plan = { ...this.match.plan, seconds: deed.seconds ?? undefined };
        this.match.running?.round.pace?.(this.match.plan.seconds, at);
        return DONE;
      case 'cards':
        return this.#changeSeat(deed.by, (seat) => {
          seat.cards = deed.cards;
          return DONE;
        });
      case 'rename':
        return this.#changeSeat(deed.seat, (seat) => {
          const free = this.seats.checkName(deed.name, seat);
          if (free.ok) this.seats.rename(seat, deed.name);
          return free;
        });
      case 'remove':
        return this.#changeSeat(deed.seat, (seat) => this.#remove(seat, at));
    }
  }

  #remove(seat: Seat, at: number): Outcome {
    this.seats.remove(seat);
    this.#latestIds.delete(seat.number);
    this.match.running?.round.removed?.(seat, at);
    // Those who were ranked below move up.
    this.#changes.everyone ||= this.match.scores.total.has(seat.number);
    this.match.rankAgain();
    return DONE;
  }

  #changeSeat(number: number, change: (seat: Seat) => Outcome): Outcome {
    const seat = this.seats.get(number);
    const outcome = seat ? change(seat) : refuse('no-seat', 'Nobody has that seat.');
    if (outcome.ok) this.#changes.seats.add(number);
    return outcome;
  }

  #endRound(at: number): void {
    const ended = this.match.end(at);
    if (!ended) return;
    this.past.push(ended);
    this.#changes.everyone = true;
  }
}
