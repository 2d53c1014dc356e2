import { ok } from '../../../core/result.ts';
import { printable, quoted } from '../../../core/text.ts';
import { allOf, msg } from '../../../i18n/messages.ts';
import { namesWordAndClue } from '../column-names.ts';
import { countOf, filledCells, isWide, type Row, type Table, wordCount } from '../table.ts';
import { withTypedColumnSplit } from '../text/typed.ts';
import { noteFor, type ReadOptions, type ReadResult, refuseFor } from '../word-list.ts';

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: Row[];
}

function namesOf(sheets: readonly Sheet[]) {
  return allOf(sheets.slice(0, 20).map(({ name }) => quoted(name)));
}

/** A hidden sheet is read only by its name or number. */
function chooseSheet(all: readonly Sheet[], { sheet: chosen, legacy }: ReadOptions): ReadResult<Table> {
  const visible = all.filter(({ isHidden }) => legacy || !isHidden);
  const sheets = visible.map(({ name }) => printable(name));
  const wanted = chosen?.trim();
  if (wanted) {
    const sheet =
      all.find(({ name }) => printable(name).trim().toLowerCase() === wanted.toLowerCase()) ??
      all[Number(wanted) - 1];
    if (sheet) return ok({ rows: sheet.rows, sheets });
    const reason = msg('There is no sheet {name}. The workbook has {names}.', {
      name: quoted(wanted),
      names: namesOf(all),
    });
    return refuseFor('sheet', 'unknown-sheet', reason);
  }

  const filled = visible.filter(({ rows }) => rows.length > 0);
  // A first sheet of a line or two is a cover, if a later one has a header, or if it is prose before a table.
  const withHeader = filled.find(({ rows }) =>
    rows.slice(0, 5).some(({ cells }) => namesWordAndClue(cells, legacy)),
  );
  const isProse = !legacy && filled[0]?.rows.some((row) => !isWide(row) && wordCount(row.text) > 2);
  const withTable = isProse ? filled.find(({ rows }) => countOf(rows, isWide) > 3) : undefined;
  const sheet = (filled[0]?.rows.length ?? 0) <= 3 ? (withHeader ?? withTable ?? filled[0]) : filled[0];
  const others = filled.filter((other) => other !== sheet);
  if (!sheet || others.length === 0) return ok({ rows: sheet?.rows ?? [], sheets });
  const message = msg('Only the sheet {name} was read, not {others}.', {
    name: quoted(sheet.name),
    others: namesOf(others),
  });
  return ok({ rows: sheet.rows, sheets, notes: [noteFor('sheet', message)] });
}

/** The table of one sheet of a workbook. */
export function sheetTable(sheets: readonly Sheet[], options: ReadOptions): ReadResult<Table> {
  const sheet = chooseSheet(sheets, options);
  if (!sheet.ok) return sheet;
  const [first, second] = sheet.value.rows;
  const isAllWords =
    !second &&
    first !== undefined &&
    filledCells(first).length > 2 &&
    !namesWordAndClue(first.cells, options.legacy);
  return ok(withTypedColumnSplit({ ...sheet.value, isAllWords }, options));
}
