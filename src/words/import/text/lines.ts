import { countOf, most } from '../table.ts';

export interface Line {
  readonly line: number;
  readonly text: string;
  /** The text without its number or bullet, emphasis and outer spaces. */
  readonly body: string;
  /** It had a number or a bullet. */
  readonly marked: boolean;
}

// U+F0xx are the symbol font's bullets, and "o" and "§" those of deeper levels, as pasted from Word.
const BULLET =
  /^(?:[•◦‣⁃∙·●○■□▪▫◆◇❖►▶▸➢➤➔✓✔☐☑★\uF000-\uF0FF]\uFE0F?\s*|[-–—*+>](?:\s+|$)|[o§Øü]\t\s*)(?:\[[ xX]\]\s+)?/;
const NUMBER = /^(?:\d{1,6}\\?(?:\.[-)]|[.)])|\(\d{1,6}\)|\[\d{1,6}\])(?:\s+|$|(?=[\p{L}*¿¡]))/u;
const BARE_NUMBER = /^#?\d{1,6}(?: ?[-–—:] *| +)(?=\p{L}{2}|\p{L}['’ ]\p{L})/u;
const LETTER = /^\(?(?:[a-z]|[ivx]{2,5})[.)]\s+/i;
const TIGHT_BULLET = /^[-–*](?=\p{L}[^*]*$)/u;
const NEXT_NUMBER = /\s(?=\d{1,3}[.)]\s+\p{L})/u;
const MAX_MARKDOWN_LENGTH = 1_000_000;

export function endOfLine(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** The lines that are not blank, with their numbers. Line breaks must already be `\n`. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = endOfLine(text, start);
    const written = text.slice(start, end);
    const body = written.trim();
    // A spreadsheet of one column writes an empty row as two quotation marks.
    if (body && body !== '""') lines.push({ line, text: written, body, marked: false });
    start = end + 1;
  }
  return lines;
}

/** The inverse of `linesOf`: blank lines fill the gaps, so that each line keeps its number. */
export function textOf(lines: readonly Pick<Line, 'line' | 'text'>[]): string {
  return lines
    .map(({ line, text }, index) => '\n'.repeat(line - (lines[index - 1]?.line ?? 1)) + text)
    .join('');
}

export function withoutEmphasis(text: string): string {
  if (text.length > MAX_MARKDOWN_LENGTH || !/[*_`[]/.test(text)) return text;
  return text
    .replace(/^\*\*([^*]{0,99}[\p{L})])\*\* (?=\p{L})/u, '$1 – ')
    .replace(
      /(^|[^\p{L}\p{N}*_])(\*{1,3}|_{1,3}|`)([^\s*_`](?:[^*_`]{0,499}[^\s*_`])?)\2(?![\p{L}\p{N}*_])/gu,
      '$1$3',
    )
    .replace(/\[([^[\]]{1,100})\]\(https?:[^\s()[\]]{1,500}\)/g, '$1');
}

function countsUpwards(lines: readonly Line[]): boolean {
  const numbers = lines
    .filter(({ body }) => BARE_NUMBER.test(body))
    .map(({ body }) => Number(/\d+/.exec(body)?.[0]));
  const steps = countOf(numbers, (number, index) => number - 1 === numbers[index - 1]);
  return numbers.length * 2 > lines.length && steps * 2 >= numbers.length;
}

/** Some markers could be part of a word ("3. Oktober", "E. coli", "-ing"), so other lines must have them too. */
function markersOf(lines: readonly Line[]): RegExp[] {
  const count = (marker: RegExp) => countOf(lines, ({ body }) => marker.test(body));
  const markers = [BULLET];
  if (count(NUMBER) > 1 || count(/^\(?1[.)]/) > 0) markers.push(NUMBER);
  if (countsUpwards(lines)) markers.push(BARE_NUMBER);
  if (count(/^\(?[ai][.)]\s/i) > 0 && count(/^\(?(b|ii)[.)]\s/i) > 0) markers.push(LETTER);
  if (count(TIGHT_BULLET) * 2 > lines.length) markers.push(TIGHT_BULLET);
  return markers;
}

export function withoutMarkers(lines: readonly Line[]): Line[] {
  const markers = markersOf(lines);
  return lines.map((line) => {
    const marker = markers.find((pattern) => pattern.test(line.body));
    const body = withoutEmphasis(marker ? line.body.replace(marker, '') : line.body);
    return body === line.body ? line : { ...line, body, marked: marker !== undefined };
  });
}

/** A worksheet may set its numbered items side by side: "1. cat   6. dog". */
export function oneItemEach(lines: readonly Line[], limit: number): readonly Line[] {
  const isCrowded = ({ body }: Line) => NUMBER.test(body) && NEXT_NUMBER.test(body);
  if (!most(lines, isCrowded)) return lines;
  return lines.flatMap((line) =>
    isCrowded(line) ? line.body.split(NEXT_NUMBER, limit).map((item) => partOf(line, item)) : line,
  );
}

export function partOf({ line }: Line, text: string): Line {
  return { line, text, body: text.trim(), marked: false };
}
