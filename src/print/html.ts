// i18n-ignore-file: the strings are markup.
import { base64 } from '@scure/base';
import { escapeUTF8 } from 'entities/escape';
import { currentLocale } from '../i18n/locale.ts';
import type { Chunk } from './chunk.ts';
import type { Face } from './face.ts';
import type { Pages } from './paper.ts';
import { ARABIC_UNICODE_RANGE, FONT_FAMILY, printStyle, svgWriter } from './svg.ts';

// Only the device that opens the page knows how wide its own fonts are. All texts are measured before any is resized.
const SHRINK_TO_FIT = `document.fonts.ready.then(() => {
  const texts = [...document.querySelectorAll('[data-room]')];
  const shares = texts.map((text) => Math.min(1, text.dataset.room / text.getComputedTextLength()));
  texts.forEach((text, index) => text.setAttribute('font-size', text.getAttribute('font-size') * shares[index]));
});`;

function fontFace(file: Uint8Array, descriptors = ''): string {
  return `@font-face { font-family: '${FONT_FAMILY}'; font-weight: 600; ${descriptors}src: url(data:font/ttf;base64,${base64.encode(file)}) }\n`;
}

/** A page that stands alone, for scripts that only a browser can set. */
export function* htmlChunks(pages: Pages, face: Face, lang = currentLocale()): Generator<Chunk> {
  const pageSvg = svgWriter(pages, face.has, 'image');
  const encoder = new TextEncoder();
  const chunk = (text: string, done: number) => ({ bytes: encoder.encode(text), done, of: pages.count });
  yield chunk(
    `<!doctype html>
<html lang="${escapeUTF8(lang)}">
<meta charset="utf-8">
<title>${escapeUTF8(pages.title)}</title>
<style>
${fontFace(face.file)}${face.arabic ? fontFace(face.arabic.file, `unicode-range: ${ARABIC_UNICODE_RANGE}; `) : ''}body { margin: 0 }
${printStyle(pages, 'body')}
@media screen { body { background: #888 } body > svg { margin: 1rem auto } }
</style>
<body>
`,
    0,
  );
  for (let index = 0; index < pages.count; index++) yield chunk(`${pageSvg(index)}\n`, index + 1);
  yield chunk(`<script>${SHRINK_TO_FIT}</script>\n</html>\n`, pages.count);
}
