import type { Puzzle } from '../../core/game.ts';

const LOADERS: Readonly<Record<string, () => Promise<unknown>>> = {
  hangman: async () => (await import('./hangman.ts')).hangmanWithVariants,
  bulls: async () => (await import('./bulls.ts')).bullsWithVariants,
  ghosts: async () => (await import('./ghosts.ts')).ghostsWithVariants,
};

/** Whether options or a puzzle ask for more than the plain game knows. */
export function needsVariants(input: unknown): boolean {
  return ['variant', 'difficulty', 'hard', 'preset'].some((field) => field in Object(input));
}

/** The same game, which also deals, loads and plays its variants. */
export async function withVariants<G extends { readonly id: string }>(game: G): Promise<G> {
  return ((await LOADERS[game.id]?.()) as G | undefined) ?? game;
}

/** The words that an adversary chooses among, which are the list in play for a solver. */
export function wordsOf(puzzle: Puzzle): readonly string[] | undefined {
  return puzzle.variant === 'adversary' ? (puzzle as { words?: readonly string[] }).words : undefined;
}
