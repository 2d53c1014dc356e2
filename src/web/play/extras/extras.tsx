// What `Play` adds to a board on demand. These are plain functions of props, so the board stays mounted when they arrive.
import type { Wording } from '../../../core/game.ts';
import type { BullsView } from '../../../games/bulls/rules.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { ViewOf } from '../../../games/games.ts';
import type { BoardProps, BoardUi } from '../../boards/game-ui.ts';
import type { Preferences } from '../../preferences.ts';
import { Speaker } from '../../speech/speaker.tsx';
import type { PlayProps } from '../play-props.ts';
import { viewWording } from '../view-wording.ts';
import { extendBulls } from './bulls.tsx';
import { extendGhosts } from './ghosts.tsx';
import { earlyReaderWording, extendHangman } from './hangman.tsx';
import './early-reader.css';

export { isPencilOn } from './pencil.ts';

const EXTENSIONS: {
  readonly [Id in GameId]?: (board: BoardProps<Id>, play: PlayProps<Id>) => BoardProps<Id>;
} = {
  hangman: extendHangman,
  bulls: extendBulls,
  ghosts: extendGhosts,
};

const WORDINGS: {
  readonly [Id in GameId]?: (plain: Wording<ViewOf<Id>>, preferences: Preferences) => Wording<ViewOf<Id>>;
} = {
  hangman: (plain, { earlyReader }) => (earlyReader ? earlyReaderWording(plain) : plain),
};

export function extendBoard<Id extends GameId>(board: BoardProps<Id>, play: PlayProps<Id>): BoardProps<Id> {
  return EXTENSIONS[play.ui.id]?.(board, play) ?? board;
}

export function wordingOf<Id extends GameId>(ui: BoardUi<Id>, view: ViewOf<Id>, preferences: Preferences) {
  return viewWording(ui.id, WORDINGS[ui.id]?.(ui.wording, preferences) ?? ui.wording, view);
}

/** The button that says a word once it may be known. */
export function answerSpeaker<Id extends GameId>({ playable, secret, words }: PlayProps<Id>) {
  const { answer } = playable;
  const { lang } = playable.view as Partial<BullsView>;
  return answer && lang && <Speaker word={answer} lang={lang} sound={secret?.sound} words={words} />;
}
