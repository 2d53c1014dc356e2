import type { GameId } from '../../games/catalogue.ts';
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
import type { SettingsProps } from './game-ui.ts';
import { withVariant } from './variant-settings.ts';

export function VariantFields<Id extends GameId>(props: SettingsProps<Id> & { id: Id }) {
  const { id, settings, onChange, isClassicOnly } = props;
  if (isClassicOnly) return null;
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
