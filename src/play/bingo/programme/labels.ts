// A phone in a hall shows these too, so they import nothing of the programme's rules.
import { COLOUR_TABLE, type Colour } from '../../../games/bingo/colours.ts';
import { isolate } from '../../../i18n/direction.ts';
import { currentLocale } from '../../../i18n/locale.ts';
import { t } from '../../../i18n/messages.ts';

/** "a · b", without the empty ones. Users' text keeps its own order in a right-to-left line. */
export function joinLabels(labels: readonly (string | false | undefined)[]): string {
  return labels.flatMap((label) => (label ? isolate(label, currentLocale()).join('') : [])).join(' · ');
}

/** "Game 2 · Orange". */
export function gameTitle(number: number, colour?: Colour): string {
  return colour
    ? t('Game {number} · {colour}', { number, colour: COLOUR_TABLE[colour].name })
    : t('Game {number}', { number });
}

/** "£20 hamper · Sponsored by the bakery", or empty. */
export function describePrize({
  description,
  sponsor,
}: Partial<Record<'description' | 'sponsor', string | undefined>>): string {
  return joinLabels([description, sponsor && t('Sponsored by {sponsor}', { sponsor })]);
}
