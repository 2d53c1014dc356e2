import * as v from 'valibot';
import { parseCardId, sameSeries } from '../../../games/bingo/card-id.ts';
import { msg } from '../../../i18n/messages.ts';
import { entriesSchema } from '../../../words/entry-schema.ts';
import { wordSourceSchema } from '../../lists/word-source.ts';
import { stored } from '../../storage/stored.ts';
import type { StoredList } from '../../storage/stored-list.ts';

const MAX_SERIES = 12;
const MAX_SAVED_WORDS = 8000;

const printedSchema = v.object({
  /** The ID of card 1. */
  id: v.string(),
  title: v.string(),
  /** The highest card number printed on this device. */
  last: v.number(),
  /** For books, how many games they have. `id` is then of game 1. */
  games: v.optional(v.number()),
  /** Set if the series was first printed elsewhere, so that `last` says nothing of how many cards exist. */
  isReprint: v.optional(v.boolean()),
  /** A copy, because the cards must still be called after their list has been edited. */
  words: v.optional(entriesSchema),
  lang: v.optional(v.string()),
  /** The list that the words came from. Corrected clues are taken from it. */
  source: v.optional(wordSourceSchema),
});

export type PrintedSeries = v.InferOutput<typeof printedSchema>;

/** Format 1 also had `kind`, a label that is now derived. */
export const PRINTED_SERIES: StoredList<PrintedSeries> = {
  name: 'printed-cards',
  title: msg('Printed cards'),
  format: 2,
  schema: v.array(printedSchema),
  fallback: [],
  isSame: (a, b) => a.id === b.id,
};

/** The series printed on this device, latest first. */
export const printedSeries = stored(PRINTED_SERIES);

/** Takes the ID of any card of the series, or of any game of its books. */
export function findPrinted(id: string): PrintedSeries | undefined {
  const wanted = parseCardId(id);
  return printedSeries.get().find((printed) => {
    const known = parseCardId(printed.id);
    return wanted.ok && known.ok && sameSeries({ ...wanted.value, game: 1 }, known.value);
  });
}

/** How many cards of a series exist, if this device knows. */
export function printedCount(id: string): number | undefined {
  const printed = findPrinted(id);
  return printed?.isReprint ? undefined : printed?.last;
}

/** A series that is already listed keeps its origin, and its highest card number. */
export function recordPrinted(printed: PrintedSeries): void {
  const known = findPrinted(printed.id);
  const latest = known
    ? {
        ...printed,
        last: Math.max(printed.last, known.last),
        games: Math.max(printed.games ?? 0, known.games ?? 0) || undefined,
        isReprint: known.isReprint,
        source: known.source,
      }
    : printed;
  printedSeries.update((earlier) => {
    let words = 0;
    return [latest, ...earlier.filter(({ id }) => id !== printed.id)]
      .slice(0, MAX_SERIES)
      .filter((series) => {
        words += series.words?.length ?? 0;
        return words <= MAX_SAVED_WORDS;
      });
  });
}
