import type { GameRecord } from '../../core/session.ts';
import { bulls } from '../../games/bulls/rules.ts';
import { nextTurn, RIDDLES, type RiddleId } from '../../games/coach/guessing.ts';
import { parOf, reviewOf } from '../../games/coach/review.ts';
import type { Answer, Riddle, RiddleOptions } from '../../games/coach/riddle.ts';
import type { Coach, SolverOptions } from '../../games/coach/solver.ts';
import type { CoachedId } from '../../games/coach/solvers.ts';
import { ghosts } from '../../games/ghosts/rules.ts';
import { hangman } from '../../games/hangman/rules.ts';

const RULES = { hangman, bulls, ghosts };

export interface Desk extends SolverOptions {
  readonly game: CoachedId;
  readonly coach: Coach<object>;
}

/** What the worker can be asked. Each takes and gives plain data. */
export const JOBS = {
  hint: ({ coach }: Desk, view: object) => coach.hint(view),
  par: ({ game, coach }: Desk, record: GameRecord) => parOf<object>(RULES[game], coach, record),
  review: ({ game, coach }: Desk, record: GameRecord) => reviewOf<object>(RULES[game], coach, record),

  async guess({ game, coach, words }: Desk, asked: { options: RiddleOptions; answers: readonly Answer[] }) {
    const riddle: Riddle<object> = RIDDLES[game as RiddleId];
    const blank = riddle.blank({ ...asked.options, words });
    return blank.ok ? nextTurn(riddle, coach, blank.value, asked.answers) : blank;
  },
};

export type Job = keyof typeof JOBS;
export type Input<Name extends Job> = Parameters<(typeof JOBS)[Name]>[1];
export type Output<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

export interface Request {
  readonly number: number;
  readonly job: Job;
  readonly input: unknown;
  /** Sent only when it changes, because a long list is slow to copy. */
  readonly desk?: Omit<Desk, 'coach'>;
}

export type Response = { readonly number: number } & (
  | { readonly output: unknown }
  | { readonly error: string }
);
