// Right-to-left text. The full bidirectional algorithm is in arabic.ts, which loads on demand.

import { isRightToLeft } from '../i18n/direction.ts';
import { currentLocale } from '../i18n/locale.ts';

const [LRM, RLM, LRI, RLI, FSI, PDI] = ['\u200E', '\u200F', '\u2066', '\u2067', '\u2068', '\u2069'];
const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F\uFB1D-\uFDFF\uFE70-\uFEFC]/;
const STRONG = /[\p{L}\u061C\u200E\u200F]/u;

/** The Arabic blocks, as a character class's ranges. */
export const ARABIC_RANGES = '\u0600-\u06FF\u0750-\u077F\u0870-\u08FF\uFB50-\uFDFF\uFE70-\uFEFC';
const ARABIC_OR_CONTROL = new RegExp(`[${ARABIC_RANGES}\u200E\u200F\u202A-\u202E\u2066-\u2069]`);

/** Whether a text has Arabic or direction marks, so that it cannot be set letter by letter from the left. */
export function needsBidi(text: string): boolean {
  return ARABIC_OR_CONTROL.test(text);
}

export function isRtlInterface(): boolean {
  return isRightToLeft(currentLocale());
}

/** By its first letter outside any isolate. Reading stops at the end of an isolate that the text is inside. */
export function isRtlText(text: string): boolean {
  let depth = 0;
  for (const letter of text) {
    if (letter >= LRI && letter <= FSI) depth++;
    else if (letter === PDI && --depth < 0) break;
    else if (depth === 0 && STRONG.test(letter)) return RIGHT_TO_LEFT.test(letter);
  }
  return false;
}

/**
 * Marks each line of a wrapped paragraph with the paragraph's direction, and opens again any isolate that the line
 * starts inside. Each line can then be ordered alone.
 */
export function carryDirection(lines: string[]): string[] {
  const paragraph = lines.join('');
  if (lines.length < 2 || !(needsBidi(paragraph) || RIGHT_TO_LEFT.test(paragraph))) return lines;
  const base = isRtlText(paragraph) ? RLM : LRM;
  const open: string[] = [];
  let offset = 0;
  return lines.map((line) => {
    const prefix = base + open.join('');
    const resolved = line.replace(/[\u2066-\u2069]/g, (control, at: number) => {
      const inside = paragraph.slice(offset + at + 1);
      const explicit = control === FSI ? (isRtlText(inside) ? RLI : LRI) : control;
      if (explicit === PDI) open.pop();
      else open.push(explicit);
      return explicit;
    });
    offset += line.length;
    return prefix + resolved + PDI.repeat(open.length);
  });
}

/** A label and a code, such as "3 · A1, B2". The code runs left to right, and the label leads in either direction. */
export function labelledCode(label: string, code: string): string {
  return isRtlInterface() ? `${RLM}${label} · ${LRI}${code}${PDI}` : `${label} · ${code}`;
}
