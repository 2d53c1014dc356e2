import * as v from 'valibot';
import { parseCardId, sameSeries } from '../../../games/bingo/card-id.ts';
import { entriesSchema } from '../../../games/word-options.ts';
import { stored } from '../../storage/stored.ts';

const MOST_KEPT = 12;
const MOST_WORDS_KEPT = 8000;

const printedSchema = v.object({
  /** The ID of card 1. */
  id: v.string(),
  title: v.string(),
  /** The format, for people. */
  kind: v.string(),
  /** The highest card number printed. */
  last: v.number(),
  /** A copy, because the cards must still be called after their list has been edited. */
  words: v.optional(entriesSchema),
  lang: v.optional(v.string()),
});

export type Printed = v.InferOutput<typeof printedSchema>;

/** The series printed on this device, latest first. */
export const printedSeries = stored<Printed[]>({
  name: 'printed-cards',
  title: 'The list of cards that you printed',
  format: 1,
  schema: v.array(printedSchema),
  fallback: [],
});

/** Takes the ID of any card of the series. */
export function printedAs(id: string): Printed | undefined {
  const wanted = parseCardId(id);
  return printedSeries.get().find((printed) => {
    const known = parseCardId(printed.id);
    return wanted.ok && known.ok && sameSeries(wanted.value, known.value);
  });
}

export function notePrinted(printed: Printed): void {
  const latest = { ...printed, last: Math.max(printed.last, printedAs(printed.id)?.last ?? 0) };
  printedSeries.update((earlier) => {
    let words = 0;
    return [latest, ...earlier.filter(({ id }) => id !== printed.id)].slice(0, MOST_KEPT).filter((series) => {
      words += series.words?.length ?? 0;
      return words <= MOST_WORDS_KEPT;
    });
  });
}
