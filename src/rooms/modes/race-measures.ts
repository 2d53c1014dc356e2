import type { Status } from '../../core/game.ts';
import { pegsOf } from '../../games/bulls/presets.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';

interface Measures<View> {
  /** How near a board is to being solved, from 0 to 1. */
  progress(view: View, opening: View): number;
  /** The cost of a board that is played until it is lost, or null if it cannot be lost. */
  costOfLoss(view: View): number | null;
}

const hiddenLetters = ({ letters }: ViewOf<'hangman'>) => letters.filter((letter) => letter === null).length;

const MEASURES: { readonly [Id in GameId]: Measures<ViewOf<Id>> } = {
  hangman: {
    progress: (view, opening) => 1 - hiddenLetters(view) / hiddenLetters(opening),
    costOfLoss: ({ maxLives }) => maxLives,
  },
  bulls: {
    progress: ({ guesses, length, given }) =>
      Math.max(0, ...guesses.slice(given).map(({ bulls }) => bulls)) / length,
    costOfLoss: ({ limit, given = 0 }) => limit && limit - given,
  },
  ghosts: { progress: ({ found, ghosts }) => found / ghosts, costOfLoss: ({ limit }) => limit },
  bingo: { progress: ({ prize, prizes }) => prize / prizes.length, costOfLoss: () => null },
};

export function progressOf<Id extends GameId>(game: Id, view: ViewOf<Id>, opening: ViewOf<Id>): number {
  return Math.round(MEASURES[game].progress(view, opening) * 100) / 100;
}

/** What a report must know of a board's secret, besides its text. */
export function secretTraits(view: object, status: Status): { undecided?: true; pegs?: true } {
  const { remaining, symbols = [] } = view as Partial<ViewOf<'bulls'>>;
  const isUndecided = status !== 'won' && (remaining?.at(-1) ?? 1) > 1;
  return { ...(isUndecided && { undecided: true }), ...(pegsOf(symbols) && { pegs: true }) };
}

export function costOfLoss<Id extends GameId>(game: Id, view: ViewOf<Id>): number | null {
  return MEASURES[game].costOfLoss(view);
}
