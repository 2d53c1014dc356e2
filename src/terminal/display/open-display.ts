import { canRedraw, type Display } from './display.ts';
import { LiveDisplay } from './live-display.ts';
import { type LineWriter, PlainDisplay } from './plain-display.ts';

/**
 * Redraws in place on a terminal, and elsewhere gives plain lines to `writeLines`, or to standard output.
 * It is closed however `use` ends.
 */
export async function withDisplay<T>(
  use: (display: Display) => Promise<T>,
  writeLines?: LineWriter,
): Promise<T> {
  const display = canRedraw() ? new LiveDisplay() : new PlainDisplay(writeLines);
  try {
    return await use(display);
  } finally {
    display.close();
  }
}
