import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import type { HandOf, ViewOf } from '../../games/games.ts';
import { difficultyName, variantName } from '../../games/variants.ts';
import { t } from '../../i18n/messages.ts';
import type { Frame } from '../display/display.ts';
import { bingoScreen } from './bingo.ts';
import { bullsScreen } from './bulls.ts';
import { ghostsScreen } from './ghosts.ts';
import { hangmanScreen } from './hangman.ts';
import type { Scene, Screen } from './screen.ts';

export const SCREENS: { readonly [Id in GameId]: Screen<ViewOf<Id>, HandOf<Id>> } = {
  hangman: hangmanScreen,
  bulls: bullsScreen,
  ghosts: ghostsScreen,
  bingo: bingoScreen,
};

/** The game's name in its colour, and then any details. */
export function gameTitle(game: GameId, details: readonly string[] = []): Frame['title'] {
  return (paint) =>
    [paint.bold(paint[SCREENS[game].accent](CATALOGUE[game].title())), ...details].join(paint.dim(' · '));
}

function variantDetails(view: object): string[] {
  const { variant, difficulty, hard } = view as Partial<ViewOf<'bulls'>>;
  return [
    variant && variantName(variant),
    difficulty && difficultyName(difficulty),
    hard && t('Hard mode'),
  ].flatMap((label) => label ?? []);
}

/** A game's board under its title, with the prompt for a move. */
export function gameFrame<Id extends GameId>(
  game: Id,
  scene: Scene<ViewOf<Id>, HandOf<Id>>,
  details?: readonly string[],
): Frame {
  const screen = SCREENS[game];
  return {
    title: gameTitle(game, [...variantDetails(scene.view), ...(details ?? [])]),
    body: (canvas) => screen.board(scene, canvas),
    prompt: screen.prompt(scene.view),
  };
}
