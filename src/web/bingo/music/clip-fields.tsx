import { t } from '../../../i18n/messages.ts';
import { Select } from '../../ui/fields.tsx';
import type { Clip } from './playlist.ts';

const CHOICES: Readonly<Record<keyof Clip, { label(): string; readonly seconds: readonly number[] }>> = {
  start: { label: () => t('Start at'), seconds: [0, 5, 10, 15, 20, 30, 45, 60, 90] },
  length: { label: () => t('Clip length'), seconds: [3, 5, 10, 15, 20, 30, 45, 60, 90] },
  fade: { label: () => t('Fade over'), seconds: [0, 1, 2, 3, 5] },
};

export function ClipFields({ clip, onChange }: { clip: Clip; onChange: (clip: Clip) => void }) {
  return (
    <div class="fields">
      {(['start', 'length', 'fade'] as const).map((key) => (
        <Select
          key={key}
          label={CHOICES[key].label()}
          value={clip[key]}
          options={CHOICES[key].seconds.map(
            (count) => [count, t('{count, plural, one {# second} other {# seconds}}', { count })] as const,
          )}
          onChange={(seconds) => onChange({ ...clip, [key]: seconds })}
        />
      ))}
    </div>
  );
}
