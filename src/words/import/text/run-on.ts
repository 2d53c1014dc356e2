// Lists that have many entries on a line.

import { quoted } from '../../../core/text.ts';
import { msg } from '../../../i18n/messages.ts';
import { MAX_LINES } from '../limits.ts';
import { type Table, wordCount } from '../table.ts';
import { isSectionHeading, soundsLikeTitle } from '../titles.ts';
import { noteFor, type ReadOptions } from '../word-list.ts';
import { itemsTable } from './csv-table.ts';
import { cardsOnOneLine } from './flashcards.ts';
import type { Line } from './lines.ts';
import type { Outline } from './outline.ts';
import type { Separator } from './separators.ts';
import { typedTable } from './typed.ts';

/** One line can hold a whole list: as cards, or as words after a label ("Animals: cat, dog, fish"). */
export async function oneLineTable(outline: Outline, chosen?: Separator): Promise<Table | undefined> {
  const [line] = outline.items;
  if (!line || line.marked || line.body.startsWith('"')) return undefined;
  const set = cardsOnOneLine(line, MAX_LINES + 1, chosen);
  if (set) {
    const message = msg('The line was split into entries at {separator}, each a word and its clue.', {
      separator: quoted(set.between),
    });
    return typedTable(
      { ...outline, items: set.cards },
      { separator: set.separator, note: noteFor('separator', message) },
    );
  }
  const [, label, words] = /^([^:,]{1,100}): (.*)$/.exec(line.body) ?? [];
  if (chosen || !label || !words) return undefined;
  const firstFew = words.split(',', 20);
  const isList = firstFew.length > 2 && firstFew.every((word) => wordCount(word) <= 2);
  if (!isList && !(soundsLikeTitle(label) && firstFew.length > 1)) return undefined;
  const message = msg('{label} was taken for a title, and what follows it for words.', {
    label: quoted(label),
  });
  const table = await itemsTable({ ...outline, title: label, items: [{ ...line, body: words }] }, ',');
  return { ...table, isAllWords: true, notes: [noteFor('separator', message)] };
}

/** A title above one line of words must not affect the guess at their separator. */
export function withoutLoneTitle(outline: Outline, { header, startRow }: ReadOptions): Outline {
  const [first, second, third] = outline.items;
  if (!first || !second || third || header === false || first.line === startRow) return outline;
  const isTitle = !/[,;\t]/.test(first.body) && second.body.split(/[,;]/, 3).length > 2;
  if (!isTitle || !(soundsLikeTitle(first.body) || second.line > first.line + 1)) return outline;
  return { ...outline, items: [second], title: outline.title ?? first.body };
}

/** "Week 1: cat, dog", "Week 2: owl, pig". */
export async function sectionsTable(outline: Outline): Promise<Table | undefined> {
  const labelOf = ({ body }: Line) => /^([^:,]{1,30}): [^,]*,/.exec(body)?.[1] ?? '';
  if (outline.items.length < 2 || !outline.items.every((item) => isSectionHeading(labelOf(item))))
    return undefined;
  const items = outline.items.map((item) => ({ ...item, body: item.body.slice(labelOf(item).length + 1) }));
  return { ...(await itemsTable({ ...outline, items }, ',')), isAllWords: true };
}
