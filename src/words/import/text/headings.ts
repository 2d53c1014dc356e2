// Headings that only the whole list gives away. They are removed before the separator is guessed.

import type { SkippedLine } from '../skipped.ts';
import { countOf, most, wordCount } from '../table.ts';
import { repeatedTitles } from '../titles.ts';
import { type Line, withoutMarkers } from './lines.ts';

/** "% Part 1", as in TeX and in several flashcard programs. */
function percentComments(lines: readonly Line[]): Line[] {
  // "% - per cent" is an entry.
  const comments = lines.filter(({ body }) => /^%+(?! ?[-–—:=,;\t|])/.test(body));
  return comments.length * 2 > lines.length ? [] : comments;
}

function indentOf(line: Line | undefined): number {
  return line?.text.search(/\S/) ?? -1;
}

/** Lines at the margin, above indented items. */
function outlineHeadings(lines: readonly Line[]): Line[] {
  const margin = indentOf(lines[0]);
  const isChild = (line: Line | undefined) => indentOf(line) > margin;
  if (!lines.some(isChild)) return [];
  const parents = lines.filter((line, index) => !isChild(line) && isChild(lines[index + 1]));
  const children = withoutMarkers(lines).filter(isChild);
  const isOutline =
    children.length > parents.length &&
    parents.length * 1.5 >= countOf(lines, (line) => !isChild(line)) &&
    // Otherwise the outer lines are words with notes below them, or rows with an empty first cell.
    most(children, ({ body }) => wordCount(body) < 4 || /[:=\t]|\s[-–—]\s/.test(body)) &&
    !most(parents, ({ body }) => /[:=] |\t|\s[-–—]\s/.test(body.replace(/^\S{1,4}\t/, '')));
  if (!isOutline) return [];
  // A paste often loses the indent of its first line, so one heading must be numbered apart from its items.
  const isNumberedApart =
    /^[\dIVXA][\dIVX]?[.)]/.test(lines[0]?.body ?? '') && !/^(2|II|B)[.)]/.test(lines[1]?.body ?? '');
  return parents.length > 1 || isNumberedApart ? parents : [];
}

export function findHeadings(lines: readonly Line[]): SkippedLine[] {
  const comments = new Set(percentComments(lines));
  const rest = lines.filter((line) => !comments.has(line));
  const titles = repeatedTitles(rest).filter(
    ({ body }) => !/[,;\t|=]|: |\s[-–—]\s/.test(body.replace(/[,;\t]{1,99}$/, '')),
  );
  const headings = titles.length > 0 ? titles : outlineHeadings(rest);
  return [
    ...[...comments].map(({ line, text }): SkippedLine => ({ line, text, reason: 'comment' })),
    ...headings.map(({ line, text }): SkippedLine => ({ line, text, reason: 'heading' })),
  ];
}
