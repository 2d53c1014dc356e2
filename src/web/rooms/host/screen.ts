import type { Host } from '../../../client/host.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { RoomForm } from './room-form.ts';

export type DialogName =
  'invitation' | 'help' | 'players' | 'voice' | 'room' | 'change' | 'secret' | 'results';

/** What each of the host's screens and dialogs is given. */
export interface ScreenProps<Id extends GameId = GameId> {
  readonly host: Host<Id>;
  /** The form that the current game was set up from. */
  readonly form: RoomForm;
  /** With no name, it closes the open dialog. */
  readonly open: (dialog: DialogName | undefined) => void;
}
