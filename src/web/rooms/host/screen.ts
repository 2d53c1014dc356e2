import type { Host } from '../../../client/host.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { RoomForm } from './room-form.ts';

export type DialogName = 'invitation' | 'help' | 'players' | 'voice' | 'room' | 'change' | 'results';

/** What each of the host's screens and dialogs is given. */
export interface ScreenProps<Id extends GameId = GameId> {
  readonly host: Host<Id>;
  /** What the game in hand was set up from. */
  readonly form: RoomForm;
  /** With no name, it closes the dialog that is open. */
  readonly open: (dialog: DialogName | undefined) => void;
}
