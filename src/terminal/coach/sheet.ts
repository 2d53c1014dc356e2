import { t } from '../../i18n/messages.ts';
import { dealLogicSheet, type LogicSheet, logicSheetPages } from '../../print/logic-sheet.ts';
import { defaultPaper } from '../cards/default-paper.ts';
import { printToFile } from '../cards/print-to-file.ts';
import { unwrap } from '../failure.ts';
import { printMessage } from '../output.ts';

interface SheetFlags {
  readonly out: string;
  readonly count?: number;
  readonly paper?: string;
  readonly seed?: string;
  readonly symbols?: string;
}

export async function printSheet(
  game: LogicSheet['game'],
  { out, count, paper, seed, ...options }: SheetFlags,
): Promise<void> {
  const sheet = unwrap(
    dealLogicSheet(game, options, { count, paper: paper?.toLowerCase() ?? defaultPaper(), seed }),
  );
  await printToFile(
    { texts: [options.symbols ?? ''], pages: (measure) => logicSheetPages(sheet, measure) },
    out,
    undefined,
  );
  printMessage(
    t('Wrote {count, plural, one {# puzzle} other {# puzzles}} to {file}. The last page is the answer key.', {
      count: sheet.puzzles.length,
      file: out,
    }),
  );
}
