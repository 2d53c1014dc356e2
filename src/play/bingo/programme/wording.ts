import '../../../games/bingo/gallery-titles.ts';
import { t } from '../../../i18n/messages.ts';
import { cardsOfGame } from './editing.ts';
import type { PlannedGame, Programme } from './programme.ts';

export function programmeName({ name }: Pick<Programme, 'name'>): string {
  return name || t('Bingo night');
}

export function describeCards(game: PlannedGame): string {
  const { balls, size = 0 } = cardsOfGame(game);
  return balls ? t('{balls}-ball', { balls }) : t('{size}×{size} cards', { size });
}
