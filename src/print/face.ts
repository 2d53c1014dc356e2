import { create, type Font } from 'fontkit';
import { type Outcome, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { msg } from '../i18n/messages.ts';
import type { ArabicFace, Run } from './arabic.ts';
import { isRtlInterface, needsBidi } from './direction.ts';
import type { Measure, Point } from './drawing.ts';

/** The font has some letters of other scripts, but those need a browser to shape and order them. */
const SET_IN_PDF = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]/u;
const FULL_WIDTH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}]/u;

/** A line of text at one bit a pixel, with 1 for ink. Each row is padded to a whole byte. */
export interface TextBitmap {
  readonly bits: Uint8Array;
  readonly width: number;
  readonly height: number;
  /** The start of the baseline, in pixels from the top left. */
  readonly origin: Point;
  readonly pixelsPerEm: number;
}

/** The fonts of the cards. */
export interface Face {
  readonly file: Uint8Array;
  readonly font: Font;
  /** Loaded only for a job that `needsArabic`. */
  readonly arabic?: ArabicFace | undefined;
  /** Exact for what the font has, and an estimate for the rest. */
  readonly measure: Measure;
  has(text: string): boolean;
  /** Draws text that the font lacks in the device's own fonts. Only a browser can. */
  rasterise?(text: string): TextBitmap;
}

/**
 * Numbers and IDs are set letter by letter, with no kerning. Each ID is new, and shaping them all
 * would take most of a long job's time.
 */
export function isSerial(text: string): boolean {
  return /^(\p{L}+ )?[0-9][0-9A-Z-]*$|^[0-9A-Z]{4}(-[0-9A-Z]{4})+$/u.test(text);
}

/** `texts` are the user's own. The sheet's headings are in the interface's language. */
export function needsArabic(texts: Iterable<string>): boolean {
  return isRtlInterface() || [...texts].some(needsBidi);
}

export function openFace(file: Uint8Array, arabic?: ArabicFace): Face {
  const font = create(file) as Font;
  const widths = new Map<string, number>();
  const hasLetter = (letter: string) =>
    needsBidi(letter)
      ? !!arabic?.has(letter)
      : SET_IN_PDF.test(letter) && font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0);
  const has = (text: string) => /^[ -~]*$/.test(text) || [...text].every(hasLetter);

  function widthOfWord(word: string): number {
    let width = widths.get(word);
    if (width === undefined) {
      width = has(word) ? font.layout(word).advanceWidth / font.unitsPerEm : estimate(word);
      widths.set(word, width);
    }
    return width;
  }

  function measureLeftToRight(text: string): number {
    const words = isSerial(text) ? text : (text.match(/[^ ]* |[^ ]+/g) ?? []);
    let width = 0;
    for (const word of words) width += widthOfWord(word);
    return width;
  }

  const widthOfRun = (run: Run) =>
    typeof run === 'string'
      ? measureLeftToRight(run)
      : run.reduce((sum, { xAdvance }) => sum + xAdvance, 0) / 1000;
  const measure = (text: string) =>
    arabic && needsBidi(text)
      ? arabic.runsOf(text).reduce((sum, run) => sum + widthOfRun(run), 0)
      : measureLeftToRight(text);

  return { file, font, arabic, measure, has };
}

/** Refuses texts that would print as boxes in place of letters. */
export function checkFitsPdf(texts: Iterable<string>, face: Face): Outcome {
  for (const text of face.rasterise ? [] : texts) {
    if (!face.has(text))
      return refuse('needs-browser', msg("The PDF's font cannot print {text}.", { text: quoted(text) }));
  }
  return { ok: true };
}

function estimate(text: string): number {
  const widthOf = (letter: string) =>
    FULL_WIDTH.test(letter) ? 1 : /[\p{Mn}\p{Cf}]/u.test(letter) ? 0 : 0.62;
  return [...text].reduce((width, letter) => width + widthOf(letter), 0);
}
