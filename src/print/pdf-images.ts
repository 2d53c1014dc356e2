// i18n-ignore-file: the strings are PDF names.
import drawSvg from 'svg-to-pdfkit';
import type { PrintImage, Size } from './drawing.ts';

export interface EmbeddedImage extends Size {
  /** Its name in a page's resources. */
  readonly name: string;
}

/** What pdfkit's `openImage` gives. Its types leave that method out. */
interface Raster extends Size {
  readonly orientation?: number;
}

/** Large, because svg-to-pdfkit rounds coordinates. */
const SVG_SIDE = 100;

/** Gives a function that makes an image available on the current page. Each is embedded once, as a form. */
export function imageEmbedder(document: PDFKit.PDFDocument): (image: PrintImage) => EmbeddedImage {
  const embedded = new Map<PrintImage, [EmbeddedImage, PDFKit.PDFKitReference]>();

  /** pdfkit has no forms, so it draws on a stand-in for the page whose content is the form's stream. */
  function embedForm({ width, height }: Size, draw: () => void): [EmbeddedImage, PDFKit.PDFKitReference] {
    const resources = document.ref({});
    const content = document.ref({
      Type: 'XObject',
      Subtype: 'Form',
      BBox: [0, 0, width, height],
      Resources: resources,
    });
    const { page } = document;
    document.page = Object.create(page, { content: { value: content }, resources: { value: resources } });
    draw();
    document.page = page;
    resources.end(undefined);
    content.end(undefined);
    return [{ name: `P${embedded.size}`, width, height }, content];
  }

  function embed({ type, bytes }: PrintImage) {
    if (type === 'image/svg+xml') {
      const size = { width: SVG_SIDE, height: SVG_SIDE };
      const svg = new TextDecoder().decode(bytes).replace(/^(<svg[^>]*?) width="[^"]*" height="[^"]*"/, '$1');
      return embedForm(size, () => drawSvg(document, svg, 0, 0, size));
    }
    const raster = (document as unknown as { openImage(bytes: Uint8Array): Raster }).openImage(bytes);
    const isTurned = (raster.orientation ?? 1) > 4;
    const size = isTurned ? { width: raster.height, height: raster.width } : raster;
    return embedForm(size, () => document.image(raster as unknown as string, 0, 0));
  }

  return (image) => {
    const known = embedded.get(image) ?? embed(image);
    embedded.set(image, known);
    const [form, reference] = known;
    document.page.xobjects[form.name] = reference;
    return form;
  };
}
