import type { GameId } from '../games/catalogue.ts';
import type { ViewOf } from '../games/games.ts';
import type { Coach, SolverOptions } from './solver.ts';

/** The games of deduction. Bingo is all chance. */
export type CoachedId = Exclude<GameId, 'bingo'>;

const SOLVERS: { readonly [Id in CoachedId]: (options: SolverOptions) => Promise<Coach<ViewOf<Id>>> } = {
  hangman: async (options) => new (await import('./hangman/solver.ts')).HangmanSolver(options),
  bulls: async (options) => new (await import('./bulls/solver.ts')).BullsSolver(options),
  ghosts: async () => new (await import('./ghosts/solver.ts')).GhostsSolver(),
};

export const COACHED_IDS = Object.keys(SOLVERS) as readonly CoachedId[];

export function isCoached(game: unknown): game is CoachedId {
  return COACHED_IDS.includes(game as CoachedId);
}

export function loadCoach<Id extends CoachedId>(
  game: Id,
  options: SolverOptions = {},
): Promise<Coach<ViewOf<Id>>> {
  return SOLVERS[game](options);
}
