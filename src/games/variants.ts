import { t } from '../i18n/messages.ts';
import type { GameId } from './catalogue.ts';

// Holds no rules, so that a menu can offer the variants without loading them. The rules are in coach/variants.

export type VariantId = 'adversary' | 'logic';

export const VARIANTS: Readonly<Record<GameId, readonly VariantId[]>> = {
  hangman: ['adversary'],
  bulls: ['adversary', 'logic'],
  ghosts: ['logic'],
  bingo: [],
};

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface VariantOptions {
  readonly variant?: VariantId | undefined;
  /** Of a logic puzzle. Easy by default. */
  readonly difficulty?: Difficulty | undefined;
}

/** What a variant adds to its game's view. The plain game has none of these fields. */
export interface VariantView extends VariantOptions {
  /** Against an adversary: how many secrets fitted at the start, and after each move. */
  readonly remaining?: readonly number[];
}

export function variantName(variant: VariantId): string {
  return variant === 'logic' ? t('Logic puzzle') : t('Adversary');
}

export function variantSummary(variant: VariantId): string {
  return variant === 'logic'
    ? t('The clues are given, and only one answer fits')
    : t('The computer picks its secret as late as it can');
}

export function difficultyName(difficulty: Difficulty): string {
  if (difficulty === 'easy') return t('Easy');
  return difficulty === 'medium' ? t('Medium') : t('Hard');
}
