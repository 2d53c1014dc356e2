import { msg } from '../../../i18n/messages.ts';
import { most, type Row, type Table, wordCount } from '../table.ts';
import { type ListNote, noteFor } from '../word-list.ts';
import type { Outline } from './outline.ts';

/** The separator's name for a list that has each clue on the line below its word. */
export const NEXT_LINE = 'line';

export const MAY_BE_PAIRS: ListNote = noteFor(
  'separator',
  msg(
    'The lines come in twos, but each was taken for a word. If every second one is a clue, choose the separator "{name}".',
    { name: NEXT_LINE },
  ),
);

/** Two lines and then a gap, three times or more, which is how flashcards copy from a web page. */
export function comesInPairs({ items }: Outline): boolean {
  const followsOn = (index: number) => items[index - 1]?.line === (items[index]?.line ?? 0) - 1;
  return (
    items.length >= 6 &&
    items.length % 2 === 0 &&
    items.every((_, index) => followsOn(index) === (index % 2 === 1))
  );
}

/** In pairs of something short and a sentence. */
export function isWordThenClue(outline: Outline): boolean {
  const isShort = (parity: number) =>
    most(
      outline.items.filter((_, index) => index % 2 === parity),
      ({ body }) => wordCount(body) < 3,
    );
  return comesInPairs(outline) && isShort(0) && !isShort(1);
}

export function pairsTable({ items, skipped, title }: Outline, isGuess: boolean): Table {
  const rows = items.flatMap(({ line, text, body }, index): Row[] =>
    index % 2 === 0 ? [{ line, text, cells: [body, items[index + 1]?.body ?? ''] }] : [],
  );
  const note = noteFor('separator', msg('Every second line was taken for the clue to the word above it.'));
  return { rows, skipped, title, isTyped: true, notes: isGuess ? [note] : [] };
}
