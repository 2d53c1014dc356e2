import type { BullsOptions } from '../../games/bulls/puzzle.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import type { VariantId } from '../../games/variants.ts';
import type { GameSettings } from './game-ui.ts';

/** The settings for another variant, without those that it refuses. */
export function withVariant<Id extends GameId>(
  settings: GameSettings<Id>,
  variant: VariantId | undefined,
): GameSettings<Id> {
  const { variant: _, difficulty: __, ...options } = settings.options as BullsOptions;
  if (variant !== 'logic')
    return { ...settings, options: { ...options, ...(variant && { variant }) } as OptionsOf<Id> };
  // A logic puzzle has no words, so a word's length and accents go with them.
  const { limit: _limit, hard: _hard, ...common } = settings.words ? ({} as BullsOptions) : options;
  return { options: { ...common, variant } as OptionsOf<Id> };
}
