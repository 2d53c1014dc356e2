import { readTile } from '../../../games/ghosts/board.ts';
import { DEFAULT_GHOSTS, DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from '../../../games/ghosts/puzzle.ts';
import { NumberField, Select, TextField } from '../../ui/fields.tsx';
import type { Forms, SecretProps, SettingsProps } from '../game-ui.ts';
import { optionSetter } from '../shared-fields.tsx';
import { Ghost } from './art.tsx';
import { Tiles } from './tiles.tsx';

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => {
  const size = MIN_SIZE + index;
  return [size, `${size} × ${size}`] as const;
});

function Settings(props: SettingsProps<'ghosts'>) {
  const { size = DEFAULT_SIZE, ghosts, limit } = props.setup.options;
  const set = optionSetter(props);
  return (
    <div class="fields">
      <Select label="Board" value={size} options={SIZES} onChange={(chosen) => set({ size: chosen })} />
      <NumberField
        label="Ghosts"
        placeholder={DEFAULT_GHOSTS}
        value={ghosts}
        onChange={(count) => set({ ghosts: count })}
      />
      <NumberField
        label="Most flips"
        placeholder="No limit"
        value={limit}
        onChange={(most) => set({ limit: most })}
      />
    </div>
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
      <Select label="Board" value={size} options={SIZES} onChange={resize} />
      <p>Choose the tiles where your ghosts hide. No two may share a row or a column.</p>
      {isMasked ? (
        <TextField
          label="Secret tiles"
          note="A letter for the column and a number for the row, with commas between: A1, C2, E5."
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
                ? { label: 'ghost', look: 'flipped ghost', content: <Ghost /> }
                : { label: 'no ghost', look: 'unflipped' }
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
    blank: ({ tiles, limit }) => ({ size: tiles.length, at: '', limit: limit ?? undefined }),
  },
} satisfies Forms<'ghosts'>;
