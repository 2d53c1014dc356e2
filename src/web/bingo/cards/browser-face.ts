import fontAddress from '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf';
import arabicFontAddress from '@expo-google-fonts/noto-sans-arabic/600SemiBold/NotoSansArabic_600SemiBold.ttf';
import { type Face, needsArabic, openFace, type TextBitmap } from '../../../print/face.ts';
import { ARABIC_UNICODE_RANGE, FONT_FAMILY } from '../../../print/svg.ts';

// About 300 dots an inch for the largest words, which are 46 points high.
const PIXELS_PER_EM = 192;
// i18n-ignore: CSS
const CANVAS_FONT = `600 ${PIXELS_PER_EM}px '${FONT_FAMILY}', sans-serif`;
/** Leaves room for marks above and below the letters, and for overhangs at the sides. */
const ORIGIN = [PIXELS_PER_EM / 4, PIXELS_PER_EM * 1.375] as const;
const BAYER_MATRIX = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

async function fetchFont(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The font did not load: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function addToPage(file: Uint8Array<ArrayBuffer>, descriptors?: FontFaceDescriptors): Promise<void> {
  document.fonts.add(await new FontFace(FONT_FAMILY, file, { weight: '600', ...descriptors }).load());
}

/** The cards' fonts, for the page and the PDF alike. What they lack is measured and drawn in this device's own fonts. */
export async function loadFace(withArabic = needsArabic([])): Promise<Face> {
  const [file, arabicFile] = await Promise.all([
    fetchFont(fontAddress),
    withArabic ? fetchFont(arabicFontAddress) : undefined,
  ]);
  await addToPage(file);
  if (arabicFile) await addToPage(arabicFile, { unicodeRange: ARABIC_UNICODE_RANGE });
  const face = openFace(
    file,
    arabicFile && (await import('../../../print/arabic.ts')).openArabicFace(arabicFile),
  );
  const context = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!context) return face;
  context.font = CANVAS_FONT;
  return {
    ...face,
    measure: (text) =>
      face.has(text) ? face.measure(text) : context.measureText(text).width / PIXELS_PER_EM,
    rasterise: (text) => rasterise(context, text),
  };
}

function rasterise(context: CanvasRenderingContext2D, text: string): TextBitmap {
  // Isolating the text lets it run in its own direction.
  const isolated = `\u2068${text}\u2069`;
  const width = Math.ceil(context.measureText(isolated).width) + 2 * ORIGIN[0];
  const height = 2 * PIXELS_PER_EM;
  // Resizing clears the canvas and resets its font.
  Object.assign(context.canvas, { width, height });
  Object.assign(context, { font: CANVAS_FONT, direction: 'ltr' });
  context.fillText(isolated, ...ORIGIN);
  const bits = dither(context.getImageData(0, 0, width, height));
  return { bits, width, height, origin: ORIGIN, pixelsPerEm: PIXELS_PER_EM };
}

/** Ordered dithering, so that a coloured emoji prints in greys and not as a blot. */
function dither({ data, width, height }: ImageData): Uint8Array {
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const alpha = data[at + 3];
      if (!alpha) continue;
      const lightness = ((data[at] ?? 0) + (data[at + 1] ?? 0) + (data[at + 2] ?? 0)) / 765;
      const threshold = ((BAYER_MATRIX[(y % 4) * 4 + (x % 4)] ?? 0) + 0.5) / 16;
      if ((alpha / 255) * (1 - lightness) > threshold)
        (bits[y * stride + (x >> 3)] as number) |= 0x80 >> (x & 7);
    }
  }
  return bits;
}
