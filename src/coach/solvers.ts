import type { ViewOf } from '../games/games.ts';
import type { Coach, CoachedId, SolverOptions } from './solver.ts';

export type { CoachedId };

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
