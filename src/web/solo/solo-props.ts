import type { Result } from '../../core/result.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { Forms, GameUi } from '../boards/game-ui.ts';
import type { NewGame } from './deal.ts';
import type { GameStore } from './saved-game.ts';
import type { SoloGame } from './solo-game.ts';

export interface SoloContext<Id extends GameId> {
  readonly store: GameStore<Id>;
  /** Set where no next round follows the puzzle. */
  readonly standalone?: 'daily' | 'challenge';
  /** Set where the address names a seed, which new settings then deal from too. */
  readonly seed?: string;
  /** Set where the address is a link that several people may play on one device. */
  readonly redeal?: () => Promise<Result<NewGame<Id>>>;
}

/** `ui` is set where the puzzle has chosen it. */
export type OpenedGame<Id extends GameId> = SoloContext<Id> & { readonly ui?: GameUi<Id> };

export interface SoloProps<Id extends GameId> extends SoloContext<Id> {
  readonly ui: GameUi<Id>;
  readonly game: SoloGame<Id>;
}

export type DialogName = 'rules' | 'challenge' | 'settings' | 'summary' | 'result' | 'review';

export interface SoloDialogProps<Id extends GameId> extends SoloProps<Id> {
  readonly forms: Forms<Id>;
  readonly onClose: () => void;
}
