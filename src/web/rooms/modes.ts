import { t } from '../../i18n/messages.ts';
import type { Mode } from '../../rooms/protocol.ts';

export const MODE_TEXT: Readonly<Record<Mode, { title(): string; description(): string }>> = {
  race: {
    title: () => t('Race'),
    description: () => t('Everyone gets the same puzzle. Care counts first, and speed breaks a tie.'),
  },
  turns: {
    title: () => t('Take turns'),
    description: () => t('One board for everyone, and a move each. You win or lose together.'),
  },
  paced: {
    title: () => t('Self-paced'),
    description: () => t('Everyone goes through the list alone, in an order of their own.'),
  },
  hall: {
    title: () => t('Hall', {}, 'bingo hall'),
    description: () => t('The host calls. Mark your cards, and press Bingo when you have the pattern.'),
  },
};
