import { galleryFor } from '../../games/bingo/gallery.ts';
import { drawShape, patternNames, patternTitle, readPattern } from '../../games/bingo/patterns.ts';
import { seriesFor } from '../../games/bingo/puzzle.ts';
import { localize } from '../../i18n/messages.ts';
import { flow, wrap } from '../display/layout.ts';
import { unwrap } from '../failure.ts';
import { jsonLine, writeLines } from '../output.ts';

export interface PatternsFlags {
  readonly balls?: number;
  readonly size?: number;
  readonly json?: true;
}

const COLUMN_WIDTH = 18;
const DEFAULT_COLUMNS = 80;
/** Any list that fills the largest card gives the format. */
const ANY_WORDS = Array.from({ length: 25 }, (_, index) => String(index));

/** Lists every named pattern that fits a format. */
export async function showPatterns({ balls, size, json }: PatternsFlags): Promise<void> {
  const { format } = unwrap(seriesFor({ balls, size, words: size === undefined ? undefined : ANY_WORDS }));
  const named = [
    ...patternNames(format).map((id) => ({ id, text: id })),
    ...galleryFor(format).filter(({ fits }) => fits),
  ];
  const patterns = named.map(({ id, text }) => ({ id, ...unwrap(readPattern(format, text)) }));
  if (json) return writeLines(patterns.map(({ id, title, text }) => jsonLine({ id, title, pattern: text })));
  const blocks = patterns.map(({ id, text, shapes }) => [
    id.padEnd(COLUMN_WIDTH),
    ...drawShape(format, shapes[0] ?? [])
      .split('/')
      .map((row) => [...row.replaceAll('x', '#')].join(' ')),
    ...wrap(localize(patternTitle(text)), COLUMN_WIDTH),
    '',
  ]);
  await writeLines(flow(blocks, process.stdout.columns ?? DEFAULT_COLUMNS));
}
