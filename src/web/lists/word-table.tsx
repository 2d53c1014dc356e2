import { useMemo } from 'preact/hooks';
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
  const row = (entry: Entry, place: number) => (
    // Rows are told apart by place, so that the focus stays put when a word is changed.
    <tr key={place}>
      <th scope="row" lang={lang} dir="auto">
        {entry.word}
      </th>
      {hasClues && <td dir="auto">{entry.clue}</td>}
      {onEdit && (
        <td class="edit">
          <button
            type="button"
            class="button quiet"
            aria-label={`Edit ${entry.word}`}
            onClick={() => onEdit(entry)}
          >
            <LineDrawing path={PENCIL} />
          </button>
        </td>
      )}
    </tr>
  );
  return (
    <Paged name="words" items={entries} size={pageSize}>
      {(shown) => (
        <table class="list-words">
          <thead>
            <tr>
              <th scope="col">Word</th>
              {hasClues && <th scope="col">Clue</th>}
              {onEdit && (
                <th scope="col" class="edit">
                  <span class="unseen">Edit</span>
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
