import { printableSentence } from '../output.ts';
import type { Notice, Paint } from './display.ts';

export function paintNotice({ text, tone }: Notice, paint: Paint): string {
  const shown = printableSentence(text);
  if (tone === 'refused') return paint.yellow(shown);
  return tone ? paint.bold((tone === 'won' ? paint.green : paint.red)(shown)) : shown;
}
