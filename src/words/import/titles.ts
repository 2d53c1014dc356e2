import { plainName } from './column-names.ts';
import { wordCount } from './table.ts';

// i18n-ignore: a pattern
const PART =
  '(week|unit|lesson|list|chapter|term|year|grade|set|semana|unidad|leccion|lista|tema|semaine|unite|lecon|liste|chapitre|woche|lektion|einheit|kapitel|klasse) (no |n )?\\d+';
const NUMBERED_PART = new RegExp(`\\b${PART}`);
const SECTION_HEADING = new RegExp(`^${PART}$`);
const KIND_OF_LIST =
  /\b(spellings?|vocab|vocabulary|words|word ?list|glossary|vocabulario|palabras|vocabulaire|mots|wortschatz|vokabeln|wortliste|lernworter)\b/;
const MIN_TITLE_REPEATS = 3;

/** "Week 3", "Vocabulaire, semaine 3", "Spelling words". */
export function soundsLikeTitle(text: string): boolean {
  const name = plainName(text);
  return (
    NUMBERED_PART.test(name) || (/^\P{Ll}/u.test(text) && wordCount(name) > 1 && KIND_OF_LIST.test(name))
  );
}

/** "Week 4", and nothing more. */
export function isSectionHeading(text: string): boolean {
  return text.length < 30 && / \d{1,3}:?\s*$/.test(text) && SECTION_HEADING.test(plainName(text));
}

export function isCapitalised(text: string): boolean {
  return /^\s*\p{Lu}/u.test(text);
}

/** The items that repeat the first one, perhaps with another number, at the top of each card or block. */
export function repeatedTitles<Item extends { readonly line: number; readonly text: string }>(
  items: readonly Item[],
): Item[] {
  const withoutNumbers = ({ text }: Item) => text.slice(0, 200).replace(/\d+/g, '').trim();
  const title = items[0] ? withoutNumbers(items[0]) : '';
  if (!/\p{L}{2}/u.test(title)) return [];
  const starts = items.flatMap((item, index) =>
    item.text.includes(title.slice(0, 2)) && withoutNumbers(item) === title ? index : [],
  );
  const sizes = starts.map((start, at) => (starts[at + 1] ?? items.length) - start);
  const followsGap = (index: number) => (items[index]?.line ?? 0) > (items[index - 1]?.line ?? -1) + 1;
  // In a double-spaced list, every line follows a gap.
  const startsBlocks = starts.every(followsGap) && !items.every((_, index) => followsGap(index));
  const isRegular = starts.length >= MIN_TITLE_REPEATS && sizes.every((size) => size === sizes[0]);
  const isTitle = starts.length > 1 && sizes.every((size) => size > 1) && (startsBlocks || isRegular);
  return isTitle ? starts.flatMap((index) => items[index] ?? []) : [];
}
