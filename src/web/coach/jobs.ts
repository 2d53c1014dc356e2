import { nextTurn, REVERSE_GAMES, type ReverseGameId } from '../../coach/guessing.ts';
import type { Answer, ReverseGame, ReverseGameOptions } from '../../coach/reverse-game.ts';
import { parOf, reviewOf } from '../../coach/review.ts';
import type { Coach, SolverOptions } from '../../coach/solver.ts';
import type { CoachedId } from '../../coach/solvers.ts';
import type { GameRecord } from '../../core/session.ts';
import { bulls } from '../../games/bulls/rules.ts';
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

  async guess(
    { game, coach, words }: Desk,
    asked: { options: ReverseGameOptions; answers: readonly Answer[] },
  ) {
    const riddle: ReverseGame<object> = REVERSE_GAMES[game as ReverseGameId];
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
