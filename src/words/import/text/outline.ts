import type { SkippedLine } from '../skipped.ts';
import { most, wordCount } from '../table.ts';
import { isCapitalised, soundsLikeTitle } from '../titles.ts';
import type { ReadOptions } from '../word-list.ts';
import { type Line, withoutEmphasis, withoutMarkers } from './lines.ts';

export interface Outline {
  readonly items: readonly Line[];
  readonly skipped: readonly SkippedLine[];
  readonly title: string | undefined;
}

const HEADING = /^#{1,6}(?: +|$)/;
const COMMENT = /^(?:#[^,;|\t]|\/\/ )/;
const UNDERLINE = /^(?:={3,}|-{3,})$/;

export function isHeading(text: string): boolean {
  return HEADING.test(text.trimStart());
}

export function headingText(text: string): string {
  return withoutEmphasis(text.trim().replace(HEADING, '')).replace(/ ?:$/, '');
}

/** "Week 3 words:" introduces what follows, but among lines like "cat: a pet", "dog:" only lacks its clue. */
function isLabel({ body, marked }: Line, index: number, colonsGiveClues: boolean): boolean {
  if (marked || !body.endsWith(':') || /[\t=:]| [-–—] |[,;]\S/.test(body.slice(0, -1))) return false;
  return !colonsGiveClues || soundsLikeTitle(body) || (index === 0 && isCapitalised(body));
}

function withoutHeadings(lines: readonly Line[], { header, startRow }: ReadOptions): Outline {
  const colonsGiveClues = most(lines, ({ body }) => /:./.test(body));
  const isUnderline = (index: number) =>
    index === 1 && UNDERLINE.test(lines[1]?.text.trim() ?? '') && !UNDERLINE.test(lines[3]?.body ?? '');
  const items: Line[] = [];
  const skipped: SkippedLine[] = [];
  let title: string | undefined;
  for (const [index, item] of lines.entries()) {
    const { line, text, body } = item;
    const labels = isLabel(item, index, colonsGiveClues) || isUnderline(index + 1);
    if (line === startRow) items.push(item);
    else if (isHeading(text) || (labels && header !== false)) {
      if (items.length === 0) title ??= headingText(body);
      // Further down, a label may be a word whose clue was forgotten.
      else if (labels && !isHeading(text)) skipped.push({ line, text, reason: 'heading' });
    } else if (COMMENT.test(text.trimStart())) skipped.push({ line, text, reason: 'comment' });
    else if (!isUnderline(index)) items.push(item);
  }
  return { items, skipped, title };
}

/** Separates a typed list's items from its title, headings and comments. */
export function outlineOf(lines: readonly Line[], options: ReadOptions): Outline {
  const { header, startRow } = options;
  const outline = withoutHeadings(withoutMarkers(lines), options);
  const { items } = outline;
  const first = items.findIndex(({ marked }) => marked);
  if (header === false || first < 0 || !most(items.slice(first), ({ marked }) => marked)) return outline;
  if (first > 2 && !most(items, ({ marked }) => marked)) return outline;

  const last = items.findLastIndex(({ marked }) => marked);
  const isItem = ({ body, marked, line }: Line, index: number) => {
    if (marked || line === startRow) return true;
    if (index < first) return false;
    const followsOn = items[index - 1]?.line === line - 1;
    const hasClue = /\S\t|[:=] | [-–—] /.test(body);
    return followsOn && !soundsLikeTitle(body) && (hasClue || (index > last && wordCount(body) < 3));
  };
  const titled = outline.title === undefined && first > 0 && items[0]?.line !== startRow;
  const unmarked = items
    .filter((item, index) => !isItem(item, index) && !(titled && index === 0))
    .map(({ line, text }): SkippedLine => ({ line, text, reason: 'unmarked' }));
  return {
    items: items.filter(isItem),
    skipped: [...outline.skipped, ...unmarked],
    title: titled ? items[0]?.body : outline.title,
  };
}
