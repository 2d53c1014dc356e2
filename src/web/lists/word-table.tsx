import { useMemo } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import type { Entry } from '../../words/entry.ts';
import { LineDrawing } from '../ui/icon.tsx';
import { Paged } from './paged.tsx';

const PENCIL = 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3';

interface WordTableProps {
  readonly entries: readonly Entry[];
  readonly lang: string;
  readonly pageSize: number;
  readonly onEdit?: ((entry: Entry) => void) | undefined;
}

export function WordTable({ entries, lang, pageSize, onEdit }: WordTableProps) {
  const hasClues = useMemo(() => entries.some(({ clue }) => clue), [entries]);
  const row = (entry: Entry, index: number) => (
    // Rows are keyed by index, so that the focus stays put when a word is changed.
    <tr key={index}>
      <th scope="row" lang={lang} dir="auto">
        {entry.word}
      </th>
      {hasClues && <td dir="auto">{entry.clue}</td>}
      {onEdit && (
        <td class="edit">
          <button
            type="button"
            class="button quiet"
            aria-label={t('Edit {word}', { word: entry.word })}
            onClick={() => onEdit(entry)}
          >
            <LineDrawing path={PENCIL} />
          </button>
        </td>
      )}
    </tr>
  );
  return (
    <Paged label={t('Pages of words')} items={entries} size={pageSize}>
      {(shown) => (
        <table class={hasClues ? 'list-words with-clues' : 'list-words'}>
          <thead>
            <tr>
              <th scope="col">{t('Word')}</th>
              {hasClues && <th scope="col">{t('Clue')}</th>}
              {onEdit && (
                <th scope="col" class="edit">
                  <span class="visually-hidden">{t('Edit')}</span>
                </th>
              )}
            </tr>
          </thead>
          <tbody>{shown.map(row)}</tbody>
        </table>
      )}
    </Paged>
  );
}
