import { useState } from 'preact/hooks';
import { formatNumber } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';
import type { ListGrid, ListSettings } from '../../words/import/word-list.ts';
import { Button } from '../ui/button.tsx';
import { chooseClueColumn, chooseWordColumn, chosenColumns } from './grid-choices.ts';

const ENTRY_ROWS = 4;

interface RowGridProps {
  readonly grid: ListGrid;
  readonly settings: ListSettings;
  readonly onChange: (changes: ListSettings) => void;
}

function GridButton(props: { label: string; isChosen: boolean; onPick: () => void; children: string }) {
  const { label, isChosen, onPick, children } = props;
  return (
    <button
      type="button"
      class={isChosen ? 'button primary' : 'button'}
      aria-label={label}
      aria-pressed={isChosen}
      onClick={onPick}
    >
      {children}
    </button>
  );
}

/** The first rows of the file. A tap chooses the row on which the words start, or a column for words or clues. */
export function RowGrid({ grid, settings, onChange }: RowGridProps) {
  const [extraRows, setExtraRows] = useState(0);
  const chosen = chosenColumns(grid, settings);
  const { wordColumn, clueColumn } = chosen;
  const startRow = Math.max(settings.startRow ?? grid.startRow, 1);
  const rows = grid.rows.slice(
    0,
    grid.rows.filter(({ line }) => line < startRow).length + ENTRY_ROWS + extraRows,
  );
  const firstLine = rows.find(({ line }) => line >= startRow)?.line;
  const width = Math.max(...grid.rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, column) => column).filter((column) =>
    grid.rows.some(({ cells }) => cells[column] || column === wordColumn),
  );
  const roleOf = (column: number) =>
    wordColumn === 'all' || column === wordColumn ? 'word' : column === clueColumn ? 'clue' : undefined;

  const columnHead = (column: number) => (
    <th key={column} scope="col">
      <GridButton
        label={t('Words in column {column}', { column: column + 1 })}
        isChosen={roleOf(column) === 'word'}
        onPick={() => onChange(chooseWordColumn(chosen, column))}
      >
        {t('Words')}
      </GridButton>
      <GridButton
        label={t('Clues in column {column}', { column: column + 1 })}
        isChosen={roleOf(column) === 'clue'}
        onPick={() => onChange(chooseClueColumn(chosen, column))}
      >
        {t('Clues')}
      </GridButton>
    </th>
  );
  return (
    <fieldset class="field list-grid">
      <legend>{t('Rows and columns')}</legend>
      <p class="note">
        {columns.length > 1
          ? t('Tap the number of the row where the words start, and choose the columns above them.')
          : t('Tap the number of the row where the words start.')}
      </p>
      <div class="scroller">
        <table>
          {columns.length > 1 && (
            <thead>
              <tr>
                <td />
                {columns.map(columnHead)}
              </tr>
            </thead>
          )}
          <tbody>
            {rows.map(({ line, cells }, index) => (
              <tr key={index} class={line < startRow ? 'above' : undefined}>
                <th scope="row">
                  <GridButton
                    label={t('Start at row {row}', { row: line })}
                    isChosen={line === firstLine}
                    onPick={() => onChange({ startRow: line })}
                  >
                    {formatNumber(line)}
                  </GridButton>
                </th>
                {columns.map((column) => (
                  <td key={column} data-role={line < startRow ? undefined : roleOf(column)}>
                    <span dir="auto">{cells[column]}</span>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.length < grid.rows.length && (
        <Button look="quiet" repeatable onClick={() => setExtraRows(extraRows + 10)}>
          <u>{t('Show more rows')}</u>
        </Button>
      )}
    </fieldset>
  );
}
