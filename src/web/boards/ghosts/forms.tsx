import { readTile } from '../../../games/ghosts/board.ts';
import { DEFAULT_GHOSTS, DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from '../../../games/ghosts/puzzle.ts';
import { msg, t } from '../../../i18n/messages.ts';
import { NumberField, Select, TextField } from '../../ui/fields.tsx';
import type { Forms, SecretProps, SettingsProps } from '../game-ui.ts';
import { LimitField, optionSetter } from '../shared-fields.tsx';
import { VariantFields } from '../variant-fields.tsx';
import { Ghost } from './art.tsx';
import { Tiles } from './tiles.tsx';

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => {
  const size = MIN_SIZE + index;
  return [size, `${size} × ${size}`] as const;
});

function Settings(props: SettingsProps<'ghosts'>) {
  const { size = DEFAULT_SIZE, ghosts, limit, variant } = props.settings.options;
  const set = optionSetter(props);
  return (
    <>
      <VariantFields id="ghosts" {...props} />
      <div class="fields">
        <Select
          label={t('Board')}
          value={size}
          options={SIZES}
          onChange={(chosen) => set({ size: chosen })}
        />
        <NumberField
          label={t('Ghosts')}
          placeholder={DEFAULT_GHOSTS}
          value={ghosts}
          onChange={(count) => set({ ghosts: count })}
        />
        {!variant && (
          <LimitField label={t('Most flips')} value={limit} onChange={(chosen) => set({ limit: chosen })} />
        )}
      </div>
    </>
  );
}

function Fields({ options, onChange, isMasked }: SecretProps<'ghosts'>) {
  const { size = DEFAULT_SIZE, at } = options;
  const hidden = at?.toUpperCase().match(/[^\s,]+/g) ?? ([] as string[]);
  const toggle = (name: string) =>
    hidden.includes(name) ? hidden.filter((other) => other !== name) : [...hidden, name];
  function resize(chosen: number) {
    onChange({ ...options, size: chosen, at: hidden.filter((name) => readTile(name, chosen).ok).join(',') });
  }
  return (
    <>
      <div class="fields">
        <Select label={t('Board')} value={size} options={SIZES} onChange={resize} />
        <LimitField
          label={t('Most flips')}
          value={options.limit}
          onChange={(limit) => onChange({ ...options, limit })}
        />
      </div>
      <p>{t('Choose the tiles where your ghosts hide. No two may share a row or a column.')}</p>
      {isMasked ? (
        <TextField
          label={t('Secret tiles')}
          note={t('A letter for the column and a number for the row, with commas between: A1, C2, E5.')}
          isMasked
          value={at ?? ''}
          onChange={(typed) => onChange({ ...options, at: typed })}
        />
      ) : (
        <div style={{ '--side': 'min(20rem, 100vw - 3.5rem)' }}>
          <Tiles
            key={size}
            size={size}
            face={(name) =>
              hidden.includes(name)
                ? // i18n-ignore: class names
                  { label: t('ghost'), look: 'flipped ghost', content: <Ghost /> }
                : { label: t('no ghost'), look: 'unflipped' }
            }
            onPress={(name) => onChange({ ...options, at: toggle(name).join(',') })}
          />
        </div>
      )}
    </>
  );
}

export default {
  Settings,
  secret: {
    Fields,
    option: 'at',
    check: ({ at = '' }) =>
      at.split(',').every((name) => name.trim()) ? undefined : msg('Choose a tile for each ghost.'),
    blank: ({ tiles, limit }) => ({ size: tiles.length, at: '', limit: limit ?? undefined }),
  },
} satisfies Forms<'ghosts'>;
