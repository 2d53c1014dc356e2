import { nextTurn, REVERSE_GAMES, type ReverseGameId } from '../../coach/guessing.ts';
import type { Answer, ReverseGame, ReverseGameOptions } from '../../coach/reverse-game.ts';
import { parOf, reviewOf } from '../../coach/review.ts';
import type { Coach, SolverOptions } from '../../coach/solver.ts';
import type { CoachedId } from '../../coach/solvers.ts';
import { withVariants } from '../../coach/variants/load.ts';
import type { GameRecord } from '../../core/session.ts';
import { bulls } from '../../games/bulls/rules.ts';
import { ghosts } from '../../games/ghosts/rules.ts';
import { hangman } from '../../games/hangman/rules.ts';

const RULES = { hangman, bulls, ghosts };

async function rulesFor(game: CoachedId, { puzzle }: GameRecord) {
  return puzzle.variant ? withVariants(RULES[game]) : RULES[game];
}

export interface CoachContext extends SolverOptions {
  readonly game: CoachedId;
  readonly coach: Coach<object>;
}

/** What the worker can be asked. Each takes and gives plain data. */
export const JOBS = {
  hint: ({ coach }: CoachContext, view: object) => coach.hint(view),
  par: async ({ game, coach }: CoachContext, record: GameRecord) =>
    parOf<object>(await rulesFor(game, record), coach, record),
  review: async ({ game, coach }: CoachContext, record: GameRecord) =>
    reviewOf<object>(await rulesFor(game, record), coach, record),

  async guess(
    { game, coach, words }: CoachContext,
    asked: { options: ReverseGameOptions; answers: readonly Answer[] },
  ) {
    const reverseGame: ReverseGame<object> = REVERSE_GAMES[game as ReverseGameId];
    const initial = reverseGame.initialView({ ...asked.options, words });
    return initial.ok ? nextTurn(reverseGame, coach, initial.value, asked.answers) : initial;
  },
};

export type Job = keyof typeof JOBS;
export type JobInput<Name extends Job> = Parameters<(typeof JOBS)[Name]>[1];
export type JobOutput<Name extends Job> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
