import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import type { BoardUi } from '../boards/game-ui.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';

export function RulesDialog<Id extends GameId>({
  kit: ui,
  onClose,
}: {
  kit: BoardUi<Id>;
  onClose: () => void;
}) {
  return (
    <Dialog title={t('How to play')} onClose={onClose}>
      {ui.wording.rules().map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <p class="note">{ui.keyboardHelp()}</p>
      <Button look="primary" onClick={onClose}>
        {t('Got it')}
      </Button>
    </Dialog>
  );
}
