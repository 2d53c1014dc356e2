import { sample, seededRandom } from '../../core/random.ts';
import type { Outcome } from '../../core/result.ts';
import type { Session } from '../../core/session.ts';
import { isPacedBingo } from '../config.ts';
import { soundOf } from '../media.ts';
import type { Move } from '../protocol.ts';
import { isConnected, type Seat } from '../seats.ts';
import { bingoPuzzles, callState, cardByCard } from './paced-bingo.ts';
import { durationOf } from './paced-config.ts';
import { PupilRun, type PuzzleSet } from './pupil-run.ts';
import {
  type AnyView,
  HOST_DOES_NOT_PLAY,
  NO_HINTS,
  newSession,
  type OwnState,
  PAUSED,
  type PlayerResult,
  type Round,
  type RoundContext,
  type RoundResult,
  resultsOf,
  summarise,
} from './round.ts';

/** Each player goes through the same puzzles alone, in an order of their own. The whole list is one round. */
export class Paced implements Round {
  readonly deadline: number | undefined;
  readonly #context: RoundContext;
  readonly #puzzles: PuzzleSet;
  readonly #isBingo: boolean;
  readonly #runs = new Map<number, PupilRun>();
  readonly #finished = new Set<number>();
  /** Those who have finished, and found every word at the first try. */
  readonly #faultless = new Set<number>();
  #isTimeUp = false;

  constructor(context: RoundContext, at: number) {
    this.#context = context;
    this.#isBingo = isPacedBingo(context.config);
    const puzzles = this.#isBingo
      ? bingoPuzzles(context.puzzles)
      : {
          openings: context.puzzles.map((puzzle) => newSession(context, puzzle)),
          summarise: (board: Session) => summarise(context, board as Session<AnyView>),
        };
    this.#puzzles = { ...puzzles, tries: context.config.tries ?? 1 };
    this.deadline = durationOf(context.config);
    for (const seat of context.seats.all()) this.joined(seat, at);
  }

  /** It stays open although everyone has finished, because more may come. */
  isOver(): boolean {
    return this.#isTimeUp;
  }

  play(by: number, { move }: Move, at: number): Outcome {
    return this.#step(by, (run) => run.play(move, this.#context.stopwatch.read(at)));
  }

  next(by: number, at: number): Outcome {
    return this.#step(by, (run) => run.next(this.#context.stopwatch.read(at)));
  }

  hint(by: number): Outcome {
    return this.#context.config.hints ? this.#step(by, (run) => run.takeHint()) : NO_HINTS;
  }

  tick(): void {
    this.#isTimeUp = true;
  }

  joined({ number }: Seat, at: number): void {
    const { config, stopwatch, dealt } = this.#context;
    const { length } = this.#puzzles.openings;
    // i18n-ignore: names a random stream
    const order = sample(length, length, seededRandom(config.seed, `order ${number} ${dealt}`));
    this.#runs.set(
      number,
      new PupilRun(this.#puzzles, this.#isBingo ? cardByCard(order) : order, stopwatch.read(at)),
    );
  }

  vacated({ number }: Seat, reason: 'left' | 'removed'): void {
    if (reason === 'left' && this.#runs.get(number)?.hasMoved) return;
    for (const seats of [this.#runs, this.#finished, this.#faultless]) seats.delete(number);
  }

  shared() {
    const tally = { finished: this.#finished.size, solved: this.#faultless.size };
    return { view: null, status: 'playing', tally, participants: this.#runs.size } as const;
  }

  own(seat: number): OwnState {
    const run = this.#runs.get(seat);
    if (!run) return {};
    const { config, puzzles } = this.#context;
    const { board, hint, status } = run;
    const answer = status === 'playing' ? null : board.secret;
    const own: OwnState = { status, answer, paced: run.progress, hint };
    if (this.#isBingo) own.call = callState(run, this.#puzzles);
    else own.view = board.view as AnyView;
    const { listen } = config.display ?? {};
    if (listen || status !== 'playing') own.sound = soundOf(puzzles[run.index]);
    // This is the one case in which a phone holds an answer early, and the host has agreed to it.
    if (listen && config.deviceVoice && !own.sound) own.spoken = board.secret;
    return own;
  }

  row(seat: number) {
    const run = this.#runs.get(seat);
    return run ? { paced: run.progress } : {};
  }

  resultsSoFar(): RoundResult[] {
    const runs = this.#takingPart();
    return this.#puzzles.openings.map(({ secret = null }, index) => {
      const boards = runs.flatMap(([seat, run]) => {
        const first = run.firstTry(index);
        return first ? { seat, ...first } : [];
      });
      return { answer: secret, players: resultsOf(boards), prizes: [] };
    });
  }

  finish(): RoundResult {
    const parts = this.resultsSoFar();
    const lastWords = this.#takingPart().map(
      ([seat, { index }]) => [seat, parts[index]?.players.get(seat) as PlayerResult] as const,
    );
    return { answer: null, players: new Map(lastWords), prizes: [], parts };
  }

  #takingPart(): [number, PupilRun][] {
    return [...this.#runs].filter(([number, { hasMoved }]) => {
      const seat = this.#context.seats.get(number);
      return hasMoved || (seat && isConnected(seat));
    });
  }

  #step(by: number, step: (run: PupilRun) => Outcome): Outcome {
    const run = this.#runs.get(by);
    if (!run) return HOST_DOES_NOT_PLAY;
    if (this.#context.stopwatch.paused) return PAUSED;
    const wasPlaying = run.status === 'playing';
    const outcome = step(run);
    if (!outcome.ok) return outcome;
    if (run.isFinished) {
      this.#finished.add(by);
      if (run.progress.found === this.#puzzles.openings.length) this.#faultless.add(by);
    }
    // The host's row counts words, so most moves leave it as it is.
    this.#context.markChanged(by, wasPlaying && run.status === 'playing');
    return outcome;
  }
}
