import { endOfLine } from './lines.ts';

const DELIMITERS = ',;\t';

/** Where a line's content ends, before the empty cells that a spreadsheet adds. */
function endOfContent(text: string, start: number, lineEnd: number): number {
  const isDelimiter = (at: number) => at < start || DELIMITERS.includes(text.charAt(at));
  let end = lineEnd;
  while (end > start) {
    if (isDelimiter(end - 1) || text[end - 1] === ' ') end--;
    else if (text.startsWith('""', end - 2) && isDelimiter(end - 3)) end -= 2;
    else break;
  }
  return end;
}

/** Removes empty cells from the end of each line, and empty rows from the end. Lines keep their numbers. */
export function withoutPadding(text: string, maxLines: number): string | undefined {
  const parts: string[] = [];
  let breaks = 0;
  for (let start = 0; start < text.length; breaks++) {
    const lineEnd = endOfLine(text, start);
    const end = endOfContent(text, start, lineEnd);
    if (end > start) {
      if (parts.push('\n'.repeat(breaks) + text.slice(start, end)) > maxLines) return undefined;
      breaks = 0;
    }
    start = lineEnd + 1;
  }
  return parts.join('');
}
