import type { Format } from '../../games/bingo/format.ts';
import { defaultPrizes, type Pattern, readPattern } from '../../games/bingo/patterns.ts';
import { resolveGalleryIds } from '../../games/bingo/with-gallery.ts';
import { unwrap } from '../failure.ts';

export interface PrizeFlags {
  readonly pattern?: readonly string[] | undefined;
  readonly json?: true | undefined;
}

/** The patterns asked for, or else the format's usual prizes. A program then gets one line: the first prize's. */
export function patternsFor(format: Format, { pattern, json }: PrizeFlags): Pattern[] {
  const texts = pattern ?? defaultPrizes(format).slice(0, json ? 1 : undefined);
  return texts.map((text) => unwrap(readPattern(format, resolveGalleryIds(format, text))));
}
