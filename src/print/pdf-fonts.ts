import type { Font } from 'fontkit';
import type { ShapedGlyph } from './arabic.ts';

/** In thousandths of the text's size. */
export type GlyphPosition = Readonly<Record<'xAdvance' | 'advanceWidth' | 'xOffset' | 'yOffset', number>>;

/** What pdfkit's own `text` uses. Going to it directly lets a word be encoded once for all the cards. */
export interface EmbeddedFont {
  readonly id: string;
  ref(): unknown;
  encode(text: string): [glyphs: string[], positions: GlyphPosition[]];
  /** These three are indexed by a glyph's code in the file. */
  readonly subset: { readonly glyphs: number[] };
  readonly widths: number[];
  readonly unicode: (readonly number[])[];
}

/** A font that is given glyphs already shaped. */
export interface GlyphFont {
  readonly id: string;
  ref(): unknown;
  codeOf(glyph: ShapedGlyph): string;
}

export function embedFont(document: PDFKit.PDFDocument, font: Font): EmbeddedFont {
  // pdfkit takes an opened font too, though its types name only a path.
  return (document.font(font as unknown as string) as unknown as { _font: EmbeddedFont })._font;
}

/**
 * Several Arabic letters share one dotless glyph. pdfkit would give it one code, and a search or a screen reader
 * would get the wrong letter, so here it has a code for each letter.
 */
export function embedGlyphFont(document: PDFKit.PDFDocument, font: Font): GlyphFont {
  const embedded = embedFont(document, font);
  const codes = new Map<string, string>();

  function codeOf({ id, codePoints, advanceWidth }: ShapedGlyph): string {
    const key = [id, ...codePoints].join();
    let code = codes.get(key);
    if (!code) {
      const index = embedded.subset.glyphs.push(id) - 1;
      embedded.widths[index] = advanceWidth;
      embedded.unicode[index] = codePoints;
      code = index.toString(16).padStart(4, '0');
      codes.set(key, code);
    }
    return code;
  }

  return { id: embedded.id, ref: () => embedded.ref(), codeOf };
}
