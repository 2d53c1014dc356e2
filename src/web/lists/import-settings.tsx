import { useLayoutEffect, useRef } from 'preact/hooks';
import { localize, type Message, msg, t } from '../../i18n/messages.ts';
import type { ListSetting, ListSettings, WordList } from '../../words/import/word-list.ts';
import { Button } from '../ui/button.tsx';
import { Select, TextField, Toggle } from '../ui/fields.tsx';
import { withNewTable } from './grid-choices.ts';
import { RowGrid } from './row-grid.tsx';

const GRID = msg('Rows and columns');

/** What each setting's control is called, for messages that point to it. */
export const CONTROL_NAMES: Readonly<Record<ListSetting, Message>> = {
  lang: msg('Language of the words'),
  wordColumn: GRID,
  clueColumn: GRID,
  startRow: GRID,
  header: GRID,
  sheet: msg('Sheet'),
  separator: msg('Separator'),
  encoding: msg('Encoding'),
};

type Options = readonly (readonly [string | undefined, string])[];

const separators = (): Options => [
  ['none', t('None', {}, 'separator')],
  ['tab', t('Tab', {}, 'separator')],
  ['comma', t('Comma')],
  ['semicolon', t('Semicolon')],
  ['space', t('Space', {}, 'separator')],
  ['line', t('Line: clue below word')],
];

const encodings = (): Options => [
  ['utf-8', t('Unicode (UTF-8)')],
  ['utf-16', t('Unicode (UTF-16)')],
  ['windows-1252', t('Western, Windows')],
  ['macintosh', t('Western, Mac')],
  ['windows-1250', t('Central European')],
  ['windows-1251', t('Cyrillic')],
  ['windows-1253', t('Greek', {}, 'encoding')],
  ['windows-1254', t('Turkish', {}, 'encoding')],
  ['windows-1257', t('Baltic')],
];

interface ImportSettingsProps extends Partial<Pick<WordList, 'grid' | 'sheets'>> {
  readonly settings: ListSettings;
  readonly onChange: (settings: ListSettings) => void;
  /** The settings that the reader was unsure of. */
  readonly uncertain: readonly ListSetting[];
  readonly isFile: boolean;
}

/** Overrides the reader's guesses. */
export function ImportSettings({
  settings,
  onChange,
  grid,
  sheets = [],
  uncertain,
  isFile,
}: ImportSettingsProps) {
  const select = (setting: 'sheet' | 'separator' | 'encoding', options: Options) => (
    <Select
      label={localize(CONTROL_NAMES[setting])}
      value={settings[setting]}
      options={[[undefined, t('Automatic')], ...options]}
      onChange={(value) =>
        onChange(
          setting === 'encoding'
            ? { ...settings, encoding: value }
            : withNewTable(settings, { [setting]: value }),
        )
      }
    />
  );
  const details = useRef<HTMLDetailsElement>(null);
  const needsDetails = uncertain.includes('separator') || uncertain.includes('encoding');
  // It never closes by itself, because that would remove a control while it is in use.
  useLayoutEffect(() => {
    if (needsDetails && details.current) details.current.open = true;
  }, [needsDetails]);
  const { lang, ...overrides } = settings;
  const ownSeparator = separators().some(([name]) => name === settings.separator) ? '' : settings.separator;
  const isOneLine = grid?.wordColumn === 'all' && grid.rows.length === 1;
  return (
    <>
      {sheets.length > 1 &&
        select(
          'sheet',
          sheets.map((name) => [name, name]),
        )}
      {grid && grid.rows.length > 0 && !isOneLine && (
        <RowGrid {...{ grid, settings }} onChange={(changes) => onChange({ ...settings, ...changes })} />
      )}
      <details ref={details}>
        <summary>{t('Not read as you meant?')}</summary>
        <div class="fields">
          {isFile && select('encoding', encodings())}
          {select('separator', separators())}
          <TextField
            label={t('Another separator')}
            value={ownSeparator ?? ''}
            onChange={(text) => onChange(withNewTable(settings, { separator: text || undefined }))}
          />
        </div>
        <Toggle
          label={t('Every cell is a word')}
          value={(settings.wordColumn ?? grid?.wordColumn) === 'all'}
          onChange={(isAll) =>
            onChange({ ...settings, wordColumn: isAll ? 'all' : '1', clueColumn: undefined })
          }
        />
      </details>
      {Object.values(overrides).some((value) => value !== undefined) && (
        <div class="row">
          <Button onClick={() => onChange({ lang })}>{t('Reset to automatic')}</Button>
        </div>
      )}
    </>
  );
}
