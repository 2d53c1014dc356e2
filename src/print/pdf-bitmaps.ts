// i18n-ignore-file: the strings are PDF names.
import type { Face, TextBitmap } from './face.ts';

export interface EmbeddedBitmap extends Omit<TextBitmap, 'bits'> {
  /** Its name in a page's resources. */
  readonly name: string;
}

/** Gives a function that makes a text's bitmap available on the current page. Each text is embedded once. */
export function bitmapEmbedder(document: PDFKit.PDFDocument, face: Face): (text: string) => EmbeddedBitmap {
  const embedded = new Map<string, [EmbeddedBitmap, PDFKit.PDFKitReference]>();

  function embed(text: string): [EmbeddedBitmap, PDFKit.PDFKitReference] {
    if (!face.rasterise) throw new Error('The job did not pass checkFitsPdf');
    const { bits, ...metrics } = face.rasterise(text);
    const reference = document.ref({
      Type: 'XObject',
      Subtype: 'Image',
      ImageMask: true,
      Decode: [1, 0],
      Width: metrics.width,
      Height: metrics.height,
    });
    reference.end(bits);
    return [{ ...metrics, name: `B${embedded.size}` }, reference];
  }

  return (text) => {
    const known = embedded.get(text) ?? embed(text);
    embedded.set(text, known);
    const [bitmap, reference] = known;
    document.page.xobjects[bitmap.name] = reference;
    return bitmap;
  };
}
