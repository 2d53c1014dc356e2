import { seededRandom, shuffled } from '../core/random.ts';
import { type Outcome, ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { tooNew } from '../core/versions.ts';
import { msg } from '../i18n/messages.ts';
import type { RoomConfig } from './config.ts';
import {
  type JoinEvent,
  LOG_FORMAT,
  type LogEntry,
  type OpenEntry,
  type PresenceEvent,
  type RoomEvent,
  type SeatEvent,
} from './log-entry.ts';
import { Match } from './match.ts';
import { MODES } from './modes/catalogue.ts';
import { NO_HINTS } from './modes/round.ts';
import {
  DAY_MS,
  type EntryRefusal,
  HOST,
  MAX_ROUNDS,
  RESULTS_RETENTION_DAYS,
  type RoomState,
} from './protocol.ts';
import type { PastRound } from './scores.ts';
import { GRACE_MS, REVOCATIONS, type Seat, Seats } from './seats.ts';

export const NOT_HOST = refuse('not-host', msg('Only the host can do that.'));
export const NO_SEAT = refuse(
  'no-seat',
  msg('That seat is gone, or its room has been closed. Join again with a name.'),
);
export const UNKNOWN_SEAT = refuse('no-seat', msg('Nobody has that seat.'));
const DONE: Outcome = { ok: true };
const PLAYER_EVENTS: readonly SeatEvent['do'][] = ['move', 'next', 'hint', 'cards', 'leave', 'false-claim'];
/** A client sends one request at a time, so a repeated request is among its seat's latest. */
const MAX_REMEMBERED_IDS = 32;
const NO_TEAMS = refuse('wrong-mode', msg('This game has no teams.'));

/** Who must be sent more than the shared state, after the latest entries. */
export interface Changes {
  everyone: boolean;
  /** Seats whose own state changed. */
  readonly seats: Set<number>;
  /** Seats that changed in a way that only the host sees. */
  readonly rows: Set<number>;
  /** Seats that changed in a way that only they see. */
  readonly boards: Set<number>;
}

const noChanges = (): Changes => ({ everyone: false, seats: new Set(), rows: new Set(), boards: new Set() });

/** The state that a log replays to. It uses no clock and no randomness: entries carry the time and the puzzles. */
export class Room {
  readonly seats = new Seats();
  readonly past: PastRound[] = [];
  match: Match;
  /** How many entries the log has. */
  length = 1;
  /** The time of the latest entry. */
  time: number;
  round = 0;
  locked = false;
  interval: RoomState['interval'];
  /** The room is stored until this time, even if nobody uses it. It never goes down. */
  keepUntil = 0;
  readonly #hostToken: string;
  readonly #latestIds = new Map<number, string[]>();
  /** The answers to false claims, which are stored and yet refused. */
  readonly #storedRefusals = new Map<string, Refusal>();
  #changes = { ...noChanges(), everyone: true };

  constructor({ at, format, token, plan }: OpenEntry) {
    if (format > LOG_FORMAT) throw new Error(tooNew(msg('This room was made by a newer Parlour.')).message);
    this.time = at;
    this.#hostToken = token;
    this.match = this.#newMatch(plan);
    this.#extendLife(at);
  }

  /** When the server starts the next round for the host. */
  get advanceAt(): number | undefined {
    return this.round < MAX_ROUNDS && !this.interval ? this.match.advanceAt : undefined;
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

  /** The seat that a token opens. Released clients expect the code `no-seat`, whatever the reason. */
  seatOf(token: string, asHost: boolean): Result<number> | EntryRefusal {
    const seat = this.seatWith(token);
    if (seat !== undefined && (seat === HOST) === asHost) return ok(seat);
    const revocation = this.revocation(token);
    return revocation ? { ...revocation, code: NO_SEAT.code, reason: revocation.code } : NO_SEAT;
  }

  /** Why a token that once worked no longer does. */
  revocation(token: string): Refusal | undefined {
    return this.seats.revocation(token);
  }

  /** The answer to a recent request, or undefined if the log does not hold it. */
  outcomeOf(by: number, id: string): Outcome | undefined {
    if (!this.#latestIds.get(by)?.includes(id)) return undefined;
    return this.#storedRefusals.get(`${by}/${id}`) ?? DONE;
  }

  /** Accepts an event as the log's next entry, or says why not. A refusal changes nothing. */
  apply(event: RoomEvent, at: number): Outcome {
    const outcome = this.#dispatch(event, at);
    if (!outcome.ok) return outcome;
    this.length++;
    this.time = at;
    if ('id' in event) this.#rememberId(event);
    if (this.match.running?.round.isOver(at)) this.#endRound(at);
    this.#extendLife(at);
    return outcome;
  }

  /**
   * Does a small part of the work that the next state or move would otherwise do all at once, and returns
   * false if there was none. It changes no result, so a server can spread these calls over time.
   */
  precompute(): boolean {
    return this.match.running?.round.precompute?.() ?? false;
  }

  takeChanges(): Changes {
    const changes = this.#changes;
    this.#changes = noChanges();
    return changes;
  }

  #extendLife(at: number): void {
    const { config, running, ended } = this.match;
    if (!config.days || ended) return;
    const left = config.days * DAY_MS - (running?.context.stopwatch.read(at) ?? 0);
    this.keepUntil = Math.max(this.keepUntil, at + left + RESULTS_RETENTION_DAYS * DAY_MS);
  }

  /** Teams stay as they are from game to game, unless their number changes. */
  #newMatch(config: RoomConfig): Match {
    const { teams } = this.seats;
    if (config.teams && config.teams !== teams.count) teams.deal(config.teams, this.seats.all());
    return new Match(config, {
      seats: this.seats,
      markChanged: (seat, isPrivate) => this.#changes[isPrivate ? 'boards' : 'seats'].add(seat),
    });
  }

  #rememberId({ by, id }: SeatEvent): void {
    const ids = this.#latestIds.get(by) ?? [];
    if (ids.push(id) > MAX_REMEMBERED_IDS) ids.shift();
    this.#latestIds.set(by, ids);
  }

  #dispatch(event: RoomEvent, at: number): Outcome {
    switch (event.do) {
      case 'join':
        return this.#join(event, at);
      case 'transfer':
        return this.#changeSeat(event.seat, (seat) => this.seats.transfer(seat, event.token));
      case 'presence':
        return this.#updatePresence(event, at);
      case 'tick':
        if ((this.match.due ?? Infinity) > at) return refuse('too-early', msg('No clock has run out.'));
        this.match.running?.round.tick(at);
        return DONE;
      default:
        if (event.by !== HOST && !this.seats.get(event.by)) {
          return REVOCATIONS[this.seats.nameOf(event.by) === undefined ? 'removed' : 'left'];
        }
        if (event.by !== HOST && !PLAYER_EVENTS.includes(event.do)) return NOT_HOST;
        return 'round' in event ? this.#applyToRound(event, at) : this.#applyToRoom(event, at);
    }
  }

  #join(event: JoinEvent, at: number): Outcome {
    if (this.locked) return refuse('locked', msg('The host has locked this room. Ask them to let you in.'));
    const free = this.seats.checkName(event.name);
    if (!free.ok) return free;
    const seat = this.seats.add(event);
    this.match.running?.round.joined?.(seat, at);
    this.#changes.rows.add(seat.number);
    return DONE;
  }

  #updatePresence({ here, dropped, left }: PresenceEvent, at: number): Outcome {
    const update = (numbers: readonly number[], absentFrom: number | undefined) => {
      for (const seat of numbers.flatMap((number) => this.seats.get(number) ?? [])) {
        seat.absentFrom = absentFrom;
        this.match.running?.round.presenceChanged?.(seat, at);
        this.#changes.rows.add(seat.number);
      }
    };
    update(here, undefined);
    update(dropped, at + GRACE_MS);
    update(left, at);
    return DONE;
  }

  #applyToRound(event: Extract<SeatEvent, { round: number }>, at: number): Outcome {
    if (event.round < this.round) return refuse('too-late', msg('That was meant for an earlier round.'));
    if (event.do === 'start' && event.round === this.round) {
      this.#endRound(at);
      this.match.start(event.puzzle, event.more ?? [], event.rules ?? 1, at);
      this.round++;
      this.interval = undefined;
      this.#changes.everyone = true;
      return DONE;
    }
    if (event.do === 'finish' && event.round === this.round && this.match.current) {
      this.#endRound(at);
      this.match.finish();
      return DONE;
    }
    const running = event.round === this.round ? this.match.running : undefined;
    if (!running) {
      return this.match.ended
        ? refuse('game-over', msg('This round is over.'))
        : refuse('not-started', msg('The round has not started yet.'));
    }
    const { round, context } = running;
    switch (event.do) {
      case 'move':
        return round.play(event.by, event, at);
      case 'next':
        return round.next?.(event.by, at) ?? refuse('wrong-mode', msg('Here the host starts each round.'));
      case 'hint':
        return round.hint?.(event.by) ?? NO_HINTS;
      case 'false-claim':
        if (round.penalise) this.#storedRefusals.set(`${event.by}/${event.id}`, round.penalise(event.by));
        break;
      case 'skip':
        if (!round.skip) return refuse('wrong-mode', msg('This game has no turns.'));
        round.skip(at);
        break;
      case 'pause':
        context.stopwatch.pause(at);
        break;
      case 'resume':
        context.stopwatch.resume(at);
        break;
      case 'end':
        this.#endRound(at);
    }
    return DONE;
  }

  #applyToRoom(event: Exclude<SeatEvent, { round: number }>, at: number): Outcome {
    switch (event.do) {
      case 'lock':
        this.locked = event.locked;
        return DONE;
      case 'change':
        this.#endRound(at);
        this.match = this.#newMatch(event.plan);
        this.#changes.everyone = true;
        return DONE;
      case 'pace':
        if (!MODES[this.match.config.mode].hasCards)
          return refuse('wrong-mode', msg('Only a hall has a pace.'));
        this.match.config = { ...this.match.config, seconds: event.seconds ?? undefined };
        this.match.running?.round.pace?.(this.match.config.seconds, at);
        return DONE;
      case 'auto-advance':
        this.match.setAutoAdvance(event.seconds ?? undefined, at);
        return DONE;
      case 'interval': {
        const { seconds, next = null } = event.interval ?? {};
        this.interval = event.interval ? { due: seconds ? at + seconds * 1000 : null, next } : undefined;
        return DONE;
      }
      case 'team':
        return this.#moveToTeam(event.seat, event.team);
      case 'shuffle-teams': {
        const { teams, seed } = this.match.config;
        if (!teams) return NO_TEAMS;
        // i18n-ignore: names a random stream
        this.seats.teams.deal(teams, shuffled(this.seats.all(), seededRandom(seed, `teams ${this.length}`)));
        this.#changes.everyone = true;
        return DONE;
      }
      case 'allow-name':
        this.seats.allowName(event.name);
        return DONE;
      case 'cards':
        return this.#changeSeat(event.by, (seat) => {
          seat.cards = event.cards;
        });
      case 'rename': {
        const seat = this.seats.get(event.seat);
        const free = seat ? this.seats.checkName(event.name, seat) : UNKNOWN_SEAT;
        return free.ok ? this.#changeSeat(event.seat, (seat) => this.seats.rename(seat, event.name)) : free;
      }
      case 'leave':
        return this.#changeSeat(event.by, (seat) => this.#vacate(seat, 'left', at));
      case 'remove':
        return this.#changeSeat(event.seat, (seat) => this.#vacate(seat, 'removed', at));
    }
  }

  #moveToTeam(number: number, team: number): Outcome {
    const { teams } = this.match.config;
    if (!teams) return NO_TEAMS;
    if (team > teams) return refuse('bad-option', msg('This game has only {teams} teams.', { teams }));
    return this.#changeSeat(number, (seat) => {
      this.seats.teams.remove(seat);
      this.seats.teams.add(seat, team);
    });
  }

  #vacate(seat: Seat, reason: 'left' | 'removed', at: number): void {
    this.seats.vacate(seat, reason);
    this.#latestIds.delete(seat.number);
    this.match.running?.round.vacated(seat, reason, at);
    if (reason === 'removed' && this.match.dropScoresOf(seat.number)) this.#changes.everyone = true;
  }

  #changeSeat(number: number, change: (seat: Seat) => void): Outcome {
    const seat = this.seats.get(number);
    if (!seat) return UNKNOWN_SEAT;
    change(seat);
    this.#changes.seats.add(number);
    return DONE;
  }

  #endRound(at: number): void {
    const ended = this.match.end(at);
    if (!ended) return;
    this.past.push(ended);
    this.#changes.everyone = true;
  }
}
