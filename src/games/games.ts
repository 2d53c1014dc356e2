import type { Game, Wording } from '../core/game.ts';
import type { Result } from '../core/result.ts';
import type { Session } from '../core/session.ts';
import type { Card } from './bingo/card.ts';
import type { BingoOptions } from './bingo/puzzle.ts';
import type { BingoView } from './bingo/rules.ts';
import { bingo } from './bingo/with-gallery.ts';
import { bingoWording } from './bingo/wording.ts';
import { type BullsOptions, filterForBulls } from './bulls/puzzle.ts';
import { type BullsView, bulls } from './bulls/rules.ts';
import { bullsWording } from './bulls/wording.ts';
import type { GameId } from './catalogue.ts';
import type { GhostsOptions } from './ghosts/puzzle.ts';
import { type GhostsView, ghosts } from './ghosts/rules.ts';
import { ghostsWording } from './ghosts/wording.ts';
import { filterForHangman, type HangmanOptions } from './hangman/puzzle.ts';
import { type HangmanView, hangman } from './hangman/rules.ts';
import { hangmanWording } from './hangman/wording.ts';
import type { FilteredEntries } from './word-options.ts';

interface Types {
  hangman: { options: HangmanOptions; view: HangmanView; hand: never };
  bulls: { options: BullsOptions; view: BullsView; hand: never };
  ghosts: { options: GhostsOptions; view: GhostsView; hand: never };
  bingo: { options: BingoOptions; view: BingoView; hand: Card };
}

export type OptionsOf<Id extends GameId> = Types[Id]['options'];
export type ViewOf<Id extends GameId> = Types[Id]['view'];
export type HandOf<Id extends GameId> = Types[Id]['hand'];
export type GameOf<Id extends GameId> = Game<OptionsOf<Id>, ViewOf<Id>, HandOf<Id>>;
export type SessionOf<Id extends GameId> = Session<ViewOf<Id>, HandOf<Id>>;

export const GAMES: { readonly [Id in GameId]: GameOf<Id> } = { hangman, bulls, ghosts, bingo };

export const WORDINGS: { readonly [Id in GameId]: Wording<ViewOf<Id>> } = {
  hangman: hangmanWording,
  bulls: bullsWording,
  ghosts: ghostsWording,
  bingo: bingoWording,
};

/** For the games that deal one word at a time: which entries of `options.words` they can use. */
export const PLAYABLE_FILTERS: {
  readonly [Id in GameId]?: (options: OptionsOf<Id>) => Result<FilteredEntries>;
} = {
  hangman: filterForHangman,
  bulls: filterForBulls,
};
