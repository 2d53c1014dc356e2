import type { Game, Puzzle, Status } from '../core/game.ts';
import { groupBy } from './collections.ts';
import type { Solver } from './solver.ts';

/** How a solver played one puzzle. */
export interface Playthrough {
  readonly moves: readonly string[];
  readonly status: Status;
  /** Misses, guesses or flips. */
  readonly score: number;
}

/**
 * Has the solver play each puzzle through the real rules, and gives the games in the puzzles' order.
 * Puzzles with equal views are advanced together, so the solver is asked once for each view.
 */
export async function playOut<View>(
  game: Game<unknown, View, unknown>,
  solver: Solver<View>,
  puzzles: readonly Puzzle[],
): Promise<(Playthrough & { readonly secret: string | undefined })[]> {
  type Going = { readonly number: number; readonly state: unknown };
  const games = new Array<Playthrough & { secret: string | undefined }>(puzzles.length);

  async function goOn(going: readonly Going[], moves: readonly string[]): Promise<void> {
    for (const alike of groupBy(going, ({ state }) => JSON.stringify(game.view(state))).values()) {
      const { state } = alike[0] as Going;
      const [view, status] = [game.view(state), game.status(state)];
      if (status !== 'playing') {
        for (const { number, state } of alike) {
          const secret = game.answer?.(puzzles[number] as Puzzle, state);
          games[number] = { moves, status, score: game.cost(view), secret };
        }
        continue;
      }
      const hint = await solver.hint(view);
      if (!hint.ok) throw new Error(`The solver found no move: ${hint.message}`);
      const next = alike.map(({ number, state }) => {
        const step = game.play(state, hint.value.move);
        if (!step.ok) throw new Error(`The solver's move was refused: ${step.message}`);
        return { number, state: step.value.state };
      });
      await goOn(next, [...moves, hint.value.move]);
    }
  }

  await goOn(
    puzzles.map((puzzle, number) => ({ number, state: game.start(puzzle) })),
    [],
  );
  return games;
}
