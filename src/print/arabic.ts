import createBidi from 'bidi-js';
import { create, type Font } from 'fontkit';
import { ARABIC_RANGES } from './direction.ts';

const ARABIC = new RegExp(`[${ARABIC_RANGES}]`);
const CONTROL = /\p{Bidi_Control}/u;
/** These stay in the font of the letter before them. */
const FOLLOWS_LETTER = /\u200C|\u200D| /;

/** A glyph of the Arabic font. Lengths are in thousandths of the text's size. */
export interface ShapedGlyph {
  readonly id: number;
  /** The text that it stands for. The dots of a letter are a glyph of their own, with none. */
  readonly codePoints: readonly number[];
  readonly advanceWidth: number;
  readonly xAdvance: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

/** Part of a line: Arabic as glyphs, or other text for the main font. Either is drawn from left to right. */
export type Run = string | readonly ShapedGlyph[];

/** Orders and shapes lines that have Arabic or direction marks. */
export interface ArabicFace {
  readonly file: Uint8Array;
  readonly font: Font;
  /** True for an Arabic letter of the font, and for a direction mark. */
  has(letter: string): boolean;
  /** From left to right, without the direction marks. The line's first letter gives its direction. */
  runsOf(line: string): Run[];
}

/** Letters of one font and one embedding level, in the order in which they are read. */
interface Segment {
  text: string;
  readonly start: number;
  readonly level: number;
  readonly isArabic: boolean;
}

export function openArabicFace(file: Uint8Array): ArabicFace {
  const font = create(file) as Font;
  const bidi = createBidi();
  const scale = 1000 / font.unitsPerEm;
  const shapedWords = new Map<string, ShapedGlyph[]>();

  function shape(word: string, direction: 'ltr' | 'rtl'): ShapedGlyph[] {
    const known = shapedWords.get(direction + word);
    if (known) return known;
    // The direction is given, because fontkit would reverse Arabic-Indic digits too.
    const { glyphs, positions } = font.layout(word, undefined, 'arab', undefined, direction);
    const shaped = glyphs.map(({ id, codePoints, advanceWidth }, index) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[index] ?? {};
      return {
        id,
        codePoints,
        advanceWidth: advanceWidth * scale,
        xAdvance: xAdvance * scale,
        xOffset: xOffset * scale,
        yOffset: yOffset * scale,
      };
    });
    shapedWords.set(direction + word, shaped);
    return shaped;
  }

  function runOf({ text, level, isArabic }: Segment): Run {
    const isRtl = level % 2 === 1;
    if (isArabic) return shape(text, isRtl ? 'rtl' : 'ltr');
    if (!isRtl) return text;
    const letters = text.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [];
    return letters.reduce((after, letter) => (bidi.getMirroredCharacter(letter) ?? letter) + after, '');
  }

  function runsOf(line: string): Run[] {
    const embedding = bidi.getEmbeddingLevels(line);
    const places: number[] = [];
    bidi.getReorderedIndices(line, embedding).forEach((index, place) => {
      places[index] = place;
    });
    return segmentsOf(line, embedding.levels)
      .sort((a, b) => (places[a.start] ?? 0) - (places[b.start] ?? 0))
      .map(runOf);
  }

  const has = (letter: string) =>
    CONTROL.test(letter) || (ARABIC.test(letter) && font.hasGlyphForCodePoint(letter.charCodeAt(0)));
  return { file, font, has, runsOf };
}

/** Arabic is split into words, so that each is shaped once for all the cards. */
function segmentsOf(line: string, levels: Uint8Array): Segment[] {
  const segments: Segment[] = [];
  let open: Segment | undefined;
  levels.forEach((level, start) => {
    const letter = line.charAt(start);
    if (CONTROL.test(letter)) {
      // Two isolates side by side have one level, but are ordered apart.
      if (level !== open?.level) open = undefined;
      return;
    }
    if (open?.level !== level || (open.isArabic && open.text.endsWith(' '))) open = undefined;
    const isArabic = ARABIC.test(letter) || (!!open?.isArabic && FOLLOWS_LETTER.test(letter));
    if (open?.isArabic === isArabic) open.text += letter;
    else {
      open = { text: letter, start, level, isArabic };
      segments.push(open);
    }
  });
  return segments;
}
