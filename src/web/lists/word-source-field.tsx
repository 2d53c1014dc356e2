import { counted } from '../../core/text.ts';
import { LEVELS, type Level, PACKS } from '../../words/packs.ts';
import { Labelled, Select } from '../ui/fields.tsx';
import { useLoaded } from '../ui/loaded.tsx';
import { listSummaries } from './list-store.ts';
import type { WordSource } from './word-source.ts';

export const LEVEL_OPTIONS: readonly (readonly [Level | undefined, string])[] = [
  [undefined, 'Any'],
  ...LEVELS.map((level) => [level, level.charAt(0).toUpperCase() + level.slice(1)] as const),
];

interface WordSourceFieldProps {
  readonly value: WordSource;
  readonly onChange: (source: WordSource) => void;
}

/** Chooses among the user's lists and the built-in packs. */
export function WordSourceField({ value, onChange }: WordSourceFieldProps) {
  const lists = useLoaded(listSummaries).value?.lists;
  const chosen = 'pack' in value ? `pack:${value.pack}` : `list:${value.list}`;
  const isGone = 'list' in value && !lists?.some(({ id }) => id === value.list);

  function choose(text: string) {
    const name = text.slice(text.indexOf(':') + 1);
    onChange(text.startsWith('list:') ? { list: name } : { ...('pack' in value && value), pack: name });
  }

  const option = (id: string, label: string) => (
    <option key={id} value={id} selected={id === chosen}>
      {label}
    </option>
  );
  return (
    <div>
      <div class="fields">
        <Labelled label="Words">
          {(control) => (
            <select {...control} onChange={(event) => choose(event.currentTarget.value)}>
              {isGone && option(chosen, lists ? 'A list that is no longer here' : '…')}
              {!!lists?.length && (
                <optgroup label="My lists">
                  {lists.map(({ id, name, size }) =>
                    option(`list:${id}`, `${name} (${counted(size, 'word')})`),
                  )}
                </optgroup>
              )}
              <optgroup label="Built in">
                {PACKS.map(({ name, title }) => option(`pack:${name}`, title))}
              </optgroup>
            </select>
          )}
        </Labelled>
        {'pack' in value && (
          <Select
            label="Level"
            value={value.level}
            options={LEVEL_OPTIONS}
            onChange={(level) => onChange({ pack: value.pack, level })}
          />
        )}
      </div>
      <a class="button quiet" href="#/lists">
        <u>Add your own words</u>
      </a>
    </div>
  );
}
