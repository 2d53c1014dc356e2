import type { BullsOptions } from '../../games/bulls/puzzle.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import {
  DIFFICULTIES,
  difficultyName,
  VARIANTS,
  type VariantId,
  type VariantOptions,
  variantName,
  variantSummary,
} from '../../games/variants.ts';
import { t } from '../../i18n/messages.ts';
import { Choice } from '../ui/fields.tsx';
import type { GameSettings, SettingsProps } from './game-ui.ts';

/** The settings for another variant, without those that it refuses. */
export function withVariant<Id extends GameId>(
  settings: GameSettings<Id>,
  variant: VariantId | undefined,
): GameSettings<Id> {
  const { variant: _, difficulty: __, ...options } = settings.options as BullsOptions;
  if (variant !== 'logic')
    return { ...settings, options: { ...options, ...(variant && { variant }) } as OptionsOf<Id> };
  // A logic puzzle has no words, so a word's length and accents go with them.
  const { limit: _limit, hard: _hard, ...kept } = settings.words ? ({} as BullsOptions) : options;
  return { options: { ...kept, variant } as OptionsOf<Id> };
}

export function VariantFields<Id extends GameId>({ id, settings, onChange }: SettingsProps<Id> & { id: Id }) {
  const { variant, difficulty = 'easy' } = settings.options as VariantOptions;
  return (
    <>
      <Choice<VariantId | undefined>
        label={t('Kind of game')}
        note={variant && variantSummary(variant)}
        value={variant}
        options={[
          [undefined, t('Classic')],
          ...VARIANTS[id].map((other) => [other, variantName(other)] as const),
        ]}
        onChange={(chosen) => onChange(withVariant(settings, chosen))}
      />
      {variant === 'logic' && (
        <Choice
          label={t('Difficulty')}
          value={difficulty}
          options={DIFFICULTIES.map((grade) => [grade, difficultyName(grade)] as const)}
          onChange={(chosen) =>
            onChange({ ...settings, options: { ...settings.options, difficulty: chosen } })
          }
        />
      )}
    </>
  );
}
