import { carryDirection } from './direction.ts';
import { type Box, type Label, LINE_HEIGHT, type Measure, type Size } from './drawing.ts';

export type Fitted = Pick<Label, 'lines' | 'size' | 'spelled'>;

/** A run of text that stays on one line. */
interface Piece {
  readonly text: string;
  /** What follows it where the line goes on, and where the line ends there. */
  readonly within: string;
  readonly atEnd: string;
}

const SHRINK = 0.96;
/** A word is kept whole down to this share of the largest size, and never below a size that can be read. */
const WHOLE_WORD_SHARE = 0.45;
const MIN_WHOLE_WORD_SIZE = 7;
const MIN_GAIN_FROM_HYPHENS = 1.25;
const MIN_LETTERS_TO_HYPHENATE = 8;
/** No-break spaces are left out: French has them in numbers and before a colon. */
const BREAKING_SPACE = /[^\S\u00A0\u202F]+/;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const TAKES_HYPHENS = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{M}]+$/u;

/** Sets a text as large as it fits, up to `largest`. A word is cut only where it would be tiny whole. */
export function fitText(text: string, room: Size, largest: number, measure: Measure): Fitted {
  const pieces = piecesOf(text);
  const whole = shrunkToFit(pieces, room, largest, measure);
  const readable = Math.min(largest, Math.max(MIN_WHOLE_WORD_SIZE, largest * WHOLE_WORD_SHARE));
  if (whole.size >= readable) return whole;
  const widest = room.width / readable - measure('-');
  const cutPieces = pieces.flatMap((piece) => hyphenate(piece, Math.ceil(measure(piece.text) / widest)));
  const cut = shrunkToFit(cutPieces, room, largest, measure);
  return cut.size > whole.size * MIN_GAIN_FROM_HYPHENS ? { ...cut, spelled: text } : whole;
}

/** One line, no larger than its box allows. */
export function fitLine(text: string, box: Box, align: Label['align'], measure: Measure): Label {
  return { lines: [text], size: Math.min(box.height / LINE_HEIGHT, box.width / measure(text)), box, align };
}

/** Breaks a text into lines at one size. A word that is wider than a line is cut. */
export function wrapText(text: string, width: number, size: number, measure: Measure): string[] {
  const room = width / size;
  const pieces = piecesOf(text).flatMap((piece) => {
    if (measure(piece.text) <= room) return piece;
    const letters = piece.text.match(/\P{M}\p{M}*/gu) ?? [];
    return letters.map((letter, index) => ({
      ...piece,
      text: letter,
      within: index < letters.length - 1 ? '' : piece.within,
    }));
  });
  return carryDirection(wrapped(pieces, room, measure));
}

function piecesOf(text: string): Piece[] {
  return text.split(BREAKING_SPACE).flatMap((word) => {
    const parts = UNSPACED.test(word)
      ? [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(word)].map(
          ({ segment }) => segment,
        )
      : word.replace(/\p{L}[-/](?=\p{L})/gu, '$& ').split(' ');
    return parts.map((part, index) => ({
      text: part,
      within: index < parts.length - 1 ? '' : ' ',
      atEnd: '',
    }));
  });
}

function hyphenate(piece: Piece, parts: number): Piece[] {
  const letters = piece.text.match(/\P{M}\p{M}*/gu) ?? [];
  if (parts < 2 || letters.length < MIN_LETTERS_TO_HYPHENATE || !TAKES_HYPHENS.test(piece.text))
    return [piece];
  const start = (part: number) => Math.floor((part * letters.length) / parts);
  return Array.from({ length: parts }, (_, part) => ({
    ...(part < parts - 1 ? { within: '', atEnd: '-' } : piece),
    text: letters.slice(start(part), start(part + 1)).join(''),
  }));
}

function shrunkToFit(pieces: readonly Piece[], room: Size, largest: number, measure: Measure): Fitted {
  const widths = pieces.map(({ text, atEnd }) => measure(text + atEnd));
  for (let size = Math.min(largest, room.width / Math.max(...widths)); ; size *= SHRINK) {
    const lines = wrapped(pieces, room.width / size, measure);
    if (lines.length * size * LINE_HEIGHT <= room.height) return { lines: carryDirection(lines), size };
  }
}

function wrapped(pieces: readonly Piece[], width: number, measure: Measure): string[] {
  const lines: string[] = [];
  let open = '';
  for (const { text, within, atEnd } of pieces) {
    if (open !== '' && measure(open + text + atEnd) <= width) lines.pop();
    else open = '';
    lines.push(open + text + atEnd);
    open += text + within;
  }
  return lines;
}
