import { create, type Font } from 'fontkit';
import { type Outcome, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { msg } from '../i18n/messages.ts';
import type { Measure, Point } from './drawing.ts';

/** The font has some letters of other scripts, but those need a browser to shape and order them. */
const SET_IN_PDF = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Common}\p{sc=Inherited}]/u;
const DIRECTION_MARK = /[\u061C\u200F]/;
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

/** The one font of the cards. */
export interface Face {
  readonly font: Font;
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

export function openFace(fontFile: Uint8Array): Face {
  const font = create(fontFile) as Font;
  const widths = new Map<string, number>();
  const hasLetter = (letter: string) =>
    SET_IN_PDF.test(letter) &&
    !DIRECTION_MARK.test(letter) &&
    font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0);
  const has = (text: string) => /^[ -~]*$/.test(text) || [...text].every(hasLetter);

  function widthOfRun(run: string): number {
    let width = widths.get(run);
    if (width === undefined) {
      width = has(run) ? font.layout(run).advanceWidth / font.unitsPerEm : estimate(run);
      widths.set(run, width);
    }
    return width;
  }

  function measure(text: string): number {
    const runs = isSerial(text) ? text : (text.match(/[^ ]* |[^ ]+/g) ?? []);
    let width = 0;
    for (const run of runs) width += widthOfRun(run);
    return width;
  }

  return { font, measure, has };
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
  const widthOf = (letter: string) => (FULL_WIDTH.test(letter) ? 1 : /\p{Mn}/u.test(letter) ? 0 : 0.62);
  return [...text].reduce((width, letter) => width + widthOf(letter), 0);
}
