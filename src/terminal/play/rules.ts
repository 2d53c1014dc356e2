import { needsVariants } from '../../coach/variants/load.ts';
import type { Game, Wording } from '../../core/game.ts';
import type { GameId } from '../../games/catalogue.ts';
import { GAMES, WORDINGS } from '../../games/games.ts';

// The plain games start without the variants' code. Whatever may meet a variant calls `loadVariants` first.

let variants: typeof import('./variants.ts') | undefined;

export async function loadVariants() {
  variants ??= await import('./variants.ts');
  return variants;
}

export async function loadVariantsFor(options: object): Promise<void> {
  if (needsVariants(options)) await loadVariants();
}

export function rulesOf(game: GameId): Game {
  return (variants?.GAMES_WITH_VARIANTS ?? GAMES)[game];
}

export function wordingOf(game: GameId, view: object): Wording<object> {
  return variants?.wordingFor<object>(game, WORDINGS[game], view) ?? WORDINGS[game];
}

export async function openAnyCode(code: string) {
  return (await loadVariants()).openCode(code);
}
