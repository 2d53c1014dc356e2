import { CATALOGUE, type GameId } from '../games/catalogue.ts';
import { VARIANTS, variantName } from '../games/variants.ts';
import { t } from '../i18n/messages.ts';

/** The values that a puzzle's `variant` can have in a game. Hard mode is one, though its option is `hard`. */
export function puzzleVariants(game: GameId): readonly PuzzleVariant[] {
  return game === 'bulls' ? ['hard', ...VARIANTS.bulls] : VARIANTS[game];
}

export type PuzzleVariant = 'hard' | (typeof VARIANTS)[GameId][number];

export function puzzleVariantName(variant: PuzzleVariant): string {
  return variant === 'hard' ? t('Hard mode') : variantName(variant);
}

/** The game's title, followed by the variant's name if it has that variant. */
export function variantTitle(game: GameId, variant: string | undefined): string {
  const known = puzzleVariants(game).filter((id) => id === variant);
  return [CATALOGUE[game].title(), ...known.map(puzzleVariantName)].join(' · ');
}
