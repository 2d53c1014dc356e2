import { wordFormat } from '../../games/bingo/format.ts';
import { readPattern } from '../../games/bingo/patterns.ts';
import type { BingoOptions } from '../../games/bingo/puzzle.ts';
import { distinctEntries, type Entry } from '../../words/entry.ts';

/** Options that were chosen for other cards, without those that this list cannot support. */
export function fitBingoOptions(options: BingoOptions, entries: readonly Entry[]): BingoOptions {
  const { balls, size, free, pattern, callBy, ...others } = options;
  const count = distinctEntries(entries).length;
  const chosen = wordFormat(count, size, free);
  const format = chosen.ok ? chosen : wordFormat(count);
  const patternFits = [pattern ?? []].flat().every((text) => format.ok && readPattern(format.value, text).ok);
  return {
    ...others,
    ...(chosen.ok && size !== undefined && { size }),
    ...(chosen.ok && free !== undefined && { free }),
    ...(patternFits && pattern !== undefined && { pattern }),
    ...(callBy !== undefined && entries.some((entry) => entry[callBy]) && { callBy }),
  };
}
