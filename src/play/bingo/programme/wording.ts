import { COLOUR_TABLE, type Colour } from '../../../games/bingo/colours.ts';
import '../../../games/bingo/gallery-titles.ts';
import { t } from '../../../i18n/messages.ts';
import { cardsOfGame } from './editing.ts';
import type { PlannedGame, PlannedPrize, Programme } from './programme.ts';

export function programmeName({ name }: Pick<Programme, 'name'>): string {
  return name || t('Bingo night');
}

/** "Game 2 · Orange". */
export function gameTitle(number: number, colour?: Colour): string {
  return colour
    ? t('Game {number} · {colour}', { number, colour: COLOUR_TABLE[colour].name })
    : t('Game {number}', { number });
}

export function describeCards(game: PlannedGame): string {
  const { balls, size = 0 } = cardsOfGame(game);
  return balls ? t('{balls}-ball', { balls }) : t('{size}×{size} cards', { size });
}

/** "£20 hamper · Sponsored by the bakery", or empty. */
export function describePrize({
  description,
  sponsor,
}: Partial<Record<keyof PlannedPrize, string | undefined>>): string {
  return [description, sponsor && t('Sponsored by {sponsor}', { sponsor })].filter(Boolean).join(' · ');
}
