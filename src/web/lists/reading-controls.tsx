import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ListSetting, ListSettings, WordList } from '../../words/import/word-list.ts';
import { Select, TextField } from '../ui/fields.tsx';

type Options<T = string> = readonly (readonly [T | undefined, string])[];

/** What each setting's control is called, for messages that point to it. */
export const CONTROL_NAMES: Readonly<Record<ListSetting, string>> = {
  lang: 'Language of the words',
  wordColumn: 'Words are in',
  clueColumn: 'Clues are in',
  sheet: 'Sheet',
  header: 'First line',
  separator: 'Separator',
  encoding: 'Encoding',
};

const AUTOMATIC = [undefined, 'Automatic'] as const;
const HEADERS: Options<boolean> = [AUTOMATIC, [true, 'A header or title'], [false, 'A word']];
const SEPARATORS: Options = [
  AUTOMATIC,
  ['none', 'None'],
  ['tab', 'Tab'],
  ['comma', 'Comma'],
  ['semicolon', 'Semicolon'],
  ['space', 'Space'],
  ['line', 'Line: clue below word'],
];
const ENCODINGS: Options = [
  AUTOMATIC,
  ['utf-8', 'Unicode (UTF-8)'],
  ['utf-16', 'Unicode (UTF-16)'],
  ['windows-1252', 'Western, Windows'],
  ['macintosh', 'Western, Mac'],
  ['windows-1250', 'Central European'],
  ['windows-1251', 'Cyrillic'],
  ['windows-1253', 'Greek'],
  ['windows-1254', 'Turkish'],
  ['windows-1257', 'Baltic'],
];

function numbered(labels: readonly string[]): Options {
  return labels.map((label, index) => [String(index + 1), label]);
}

interface ReadingControlsProps {
  readonly settings: ListSettings;
  readonly onChange: (settings: ListSettings) => void;
  /** The last list that could be read. */
  readonly list: Pick<WordList, 'columns' | 'sheets'> | undefined;
  /** The settings that the reader was unsure of. */
  readonly doubts: readonly ListSetting[];
  readonly isFile: boolean;
}

/** Settles what the reader would otherwise work out from the list. */
export function ReadingControls({ settings, onChange, list, doubts, isFile }: ReadingControlsProps) {
  const select = <Setting extends ListSetting>(setting: Setting, options: Options<ListSettings[Setting]>) => (
    <Select
      label={CONTROL_NAMES[setting]}
      value={settings[setting]}
      options={options}
      onChange={(value) => onChange({ ...settings, [setting]: value })}
    />
  );
  const more = useRef<HTMLDetailsElement>(null);
  const needsMore = doubts.some((doubt) => ['header', 'separator', 'encoding'].includes(doubt));
  // It never closes by itself, as that would take a control from under the hand that is using it.
  useLayoutEffect(() => {
    if (needsMore && more.current) more.current.open = true;
  }, [needsMore]);
  const unknown = doubts.includes('wordColumn') ? [1, 2, 3, 4, 5, 6].map((at) => `Column ${at}`) : [];
  const columns = numbered(list?.columns ?? unknown);
  const sheets = numbered(list?.sheets ?? []);
  const ownSeparator = SEPARATORS.some(([name]) => name === settings.separator) ? '' : settings.separator;
  return (
    <>
      {sheets.length > 1 && select('sheet', [AUTOMATIC, ...sheets])}
      {(columns.length > 1 || settings.wordColumn || settings.clueColumn) && (
        <div class="fields">
          {select('wordColumn', [AUTOMATIC, ...columns, ['all', 'Every column']])}
          {select('clueColumn', [AUTOMATIC, ...columns, ['none', 'No clues']])}
        </div>
      )}
      <details ref={more}>
        <summary>Not read as you meant?</summary>
        <div class="fields">
          {select('header', HEADERS)}
          {isFile && select('encoding', ENCODINGS)}
          {select('separator', SEPARATORS)}
          <TextField
            label="Another separator"
            value={ownSeparator ?? ''}
            onChange={(text) => onChange({ ...settings, separator: text || undefined })}
          />
        </div>
      </details>
    </>
  );
}
