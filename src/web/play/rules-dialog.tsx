import { wordingFor } from '../../coach/variants/wording.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { ViewOf } from '../../games/games.ts';
import { t } from '../../i18n/messages.ts';
import type { BoardUi } from '../boards/game-ui.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

interface RulesProps<Id extends GameId> {
  readonly ui: BoardUi<Id>;
  /** The game in play, which may be of a variant. */
  readonly view?: ViewOf<Id> | undefined;
  readonly onClose: () => void;
}

export function RulesDialog<Id extends GameId>({ ui, view, onClose }: RulesProps<Id>) {
  const wording = view ? wordingFor(ui.id, ui.wording, view) : ui.wording;
  return (
    <Dialog title={t('How to play')} onClose={onClose}>
      {wording.rules().map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      {ui.hasPencil && (
        <p>
          {t(
            'With the pencil on, a press makes a note and no move. Press once to cross out, again to confirm or flag, and again to erase.',
          )}
        </p>
      )}
      <p class="note">{ui.keyboardHelp()}</p>
      <Button look="primary" onClick={onClose}>
        {t('Got it')}
      </Button>
    </Dialog>
  );
}
