import { CATALOGUE, type GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { askToConfirm } from '../ui/ask.tsx';
import type { SoloGame } from './solo-game.ts';
import { unfinishedPart } from './unfinished-part.ts';

/** Asks before a new game replaces `game`, if anything would be lost. */
export async function confirmNewGame<Id extends GameId>(game: SoloGame<Id> | undefined): Promise<boolean> {
  const unfinished = game && unfinishedPart(game);
  if (!unfinished) return true;
  const title = CATALOGUE[game.id].title();
  return askToConfirm({
    title: t('Start a new game?'),
    detail:
      unfinished === 'scores'
        ? t("The teams' scores will go back to 0.")
        : t('Your game of {title} is not finished. A new one takes its place.', { title }),
    yes: t('Start a new game'),
    no: t('Keep playing'),
  });
}
