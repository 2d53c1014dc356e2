// What a tap on the grid of rows and columns does to the reader's settings.

import type { ListGrid, ListSettings } from '../../words/import/word-list.ts';

type Columns = Pick<ListGrid, 'wordColumn' | 'clueColumn'>;

function settingsFor(word: number, clue: number | undefined): ListSettings {
  return { wordColumn: String(word + 1), clueColumn: clue === undefined ? 'none' : String(clue + 1) };
}

/** The columns that the settings choose, which the grid shows before the list has been read again. */
export function chosenColumns(grid: Columns, { wordColumn, clueColumn }: ListSettings): Columns {
  if (wordColumn === 'all') return { wordColumn, clueColumn: undefined };
  const clue = clueColumn === 'none' ? undefined : Number(clueColumn) - 1;
  return {
    wordColumn: wordColumn ? Number(wordColumn) - 1 : grid.wordColumn,
    clueColumn: clueColumn ? clue : grid.clueColumn,
  };
}

/** Choosing the clues' column swaps the two. */
export function chooseWordColumn({ wordColumn, clueColumn }: Columns, column: number): ListSettings {
  return settingsFor(column, column === clueColumn && wordColumn !== 'all' ? wordColumn : clueColumn);
}

/** Choosing the clues' column again removes the clues, and choosing the words' column swaps the two. */
export function chooseClueColumn({ wordColumn, clueColumn }: Columns, column: number): ListSettings {
  const other = clueColumn ?? Number(column === 0);
  const word = wordColumn === 'all' || wordColumn === column ? other : wordColumn;
  return settingsFor(word, column === clueColumn ? undefined : column);
}

/** Another sheet or separator gives other rows and columns, so the choices among the old ones are dropped. */
export function withNewTable(settings: ListSettings, changes: ListSettings): ListSettings {
  const { wordColumn, clueColumn, startRow, ...others } = settings;
  return { ...others, ...('separator' in changes && { startRow }), ...changes };
}
