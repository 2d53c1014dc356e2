import { canRedraw, type Display } from './display.ts';
import { LiveDisplay } from './live-display.ts';
import { PlainDisplay } from './plain-display.ts';

/** Redraws in place on a terminal and writes plain lines elsewhere. It is closed however `use` ends. */
export async function withDisplay<T>(use: (display: Display) => Promise<T>): Promise<T> {
  const display = canRedraw() ? new LiveDisplay() : new PlainDisplay();
  try {
    return await use(display);
  } finally {
    display.close();
  }
}
