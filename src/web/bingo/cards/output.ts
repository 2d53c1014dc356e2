import type { Face } from '../../../print/face.ts';
import type { Pages } from '../../../print/paper.ts';
import { printStyle, svgWriter } from '../../../print/svg.ts';

/** A browser's print preview becomes too slow with more. */
export const MAX_PAGES_PRINTED = 500;
const BUSY_MS = 100;
const SHEETS = 'print-sheets';

/** Gives nothing if it is cancelled, so that no part of a file is ever saved. */
export async function makePdf(
  pages: Pages,
  face: Face,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Blob | undefined> {
  const { pdfChunks } = await import('../../../print/pdf.ts');
  const parts: BlobPart[] = [];
  let busySince = performance.now();
  for await (const { bytes, done, of } of pdfChunks(pages, face)) {
    if (signal.aborted) return undefined;
    parts.push(bytes as Uint8Array<ArrayBuffer>);
    if (performance.now() - busySince < BUSY_MS) continue;
    onProgress(done / of);
    await nextTask();
    busySince = performance.now();
  }
  return new Blob(parts, { type: 'application/pdf' });
}

/** Unlike a timer, a message is not slowed down in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** Makes the cards the only thing that the browser prints, until `clearSheets`. */
export function prepareSheets(pages: Pages, face: Face): void {
  clearSheets();
  const sheets = document.createElement('div');
  // i18n-ignore: CSS
  const style = `#${SHEETS} { display: none }
@media print {
  :root:root { background: #fff; color-scheme: light }
  body > * { display: none }
  #${SHEETS} { display: block }
  ${printStyle(pages, `#${SHEETS}`)}
}`;
  const pageSvg = svgWriter(pages, face.has, 'sheet-image');
  const drawings = Array.from({ length: pages.count }, (_, index) => pageSvg(index));
  sheets.id = SHEETS;
  sheets.innerHTML = `<style>${style}</style>${drawings.join('')}`;
  document.body.append(sheets);
}

export function clearSheets(): void {
  document.getElementById(SHEETS)?.remove();
}
