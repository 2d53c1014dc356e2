import { t } from '../../i18n/messages.ts';
import { type Peg, pegsOf } from './presets.ts';

const COLOUR_NAMES: Readonly<Record<Peg['colour'], () => string>> = {
  red: () => t('Red', {}, 'a peg, named in a sentence'),
  green: () => t('Green', {}, 'a peg, named in a sentence'),
  blue: () => t('Blue', {}, 'a peg, named in a sentence'),
  yellow: () => t('Yellow', {}, 'a peg, named in a sentence'),
  orange: () => t('Orange', {}, 'a peg, named in a sentence'),
  purple: () => t('Purple', {}, 'a peg, named in a sentence'),
};

/**
 * A code or one symbol, for a sentence or a screen reader. Pegs are named by colour: "Red-Red-Green-Blue".
 * In a game whose `symbols` are not pegs, the code is unchanged.
 */
export function nameCode(code: string, symbols: string | readonly string[] = []): string {
  const pegs = pegsOf(symbols);
  if (!pegs) return code;
  return [...code]
    .map((symbol) => {
      const peg = pegs[symbol];
      return peg ? COLOUR_NAMES[peg.colour]() : symbol;
    })
    .join('-');
}

/** The symbols of any game's view. Only Bulls and Cows has any. */
export function symbolsOf(view: object): readonly string[] {
  return (view as { symbols?: readonly string[] }).symbols ?? [];
}
