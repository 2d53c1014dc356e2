import fontAddress from '@expo-google-fonts/noto-sans/600SemiBold/NotoSans_600SemiBold.ttf';
import { type Face, openFace } from '../../../print/face.ts';
import { FONT_FAMILY } from '../../../print/svg.ts';

const MEASURING_SIZE = 100;

/** The cards' font, for the page and the PDF alike. What it lacks is measured in this device's own fonts. */
export async function loadFace(): Promise<Face> {
  const response = await fetch(fontAddress);
  if (!response.ok) throw new Error(`The font did not load: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  document.fonts.add(await new FontFace(FONT_FAMILY, bytes, { weight: '600' }).load());
  const face = openFace(bytes);
  const canvas = document.createElement('canvas').getContext('2d');
  if (!canvas) return face;
  canvas.font = `600 ${MEASURING_SIZE}px '${FONT_FAMILY}', sans-serif`;
  return {
    ...face,
    measure: (text) =>
      face.has(text) ? face.measure(text) : canvas.measureText(text).width / MEASURING_SIZE,
  };
}
