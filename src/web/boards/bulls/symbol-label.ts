import type { BullsView } from '../../../games/bulls/rules.ts';
import { keyLabel } from '../../../words/letters.ts';

export function labelOf(symbol: string, { lang }: BullsView): string {
  return lang === null ? symbol : keyLabel(symbol, lang);
}
