import { t } from '../i18n/messages.ts';
import type { GameId } from './catalogue.ts';

interface CostUnit {
  /** As a column's heading. */
  name(): string;
  /** A quantity, such as "3 misses". */
  amount(count: number): string;
}

/** What each game's `cost` counts. */
export const COST_UNITS: Readonly<Record<GameId, CostUnit>> = {
  hangman: {
    name: () => t('Misses'),
    amount: (count) => t('{count, plural, one {# miss} other {# misses}}', { count }),
  },
  bulls: {
    name: () => t('Guesses'),
    amount: (count) => t('{count, plural, one {# guess} other {# guesses}}', { count }),
  },
  ghosts: {
    name: () => t('Flips'),
    amount: (count) => t('{count, plural, one {# flip} other {# flips}}', { count }),
  },
  bingo: {
    name: () => t('Calls'),
    amount: (count) => t('{count, plural, one {# call} other {# calls}}', { count }),
  },
};
