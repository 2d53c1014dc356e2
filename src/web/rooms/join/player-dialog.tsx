import { useState } from 'preact/hooks';
import type { GameId } from '../../../games/catalogue.ts';
import { t, tParts } from '../../../i18n/messages.ts';
import type { GameUi } from '../../boards/game-ui.ts';
import { DeviceFields } from '../../play/device-fields.tsx';
import { RulesDialog } from '../../play/rules-dialog.tsx';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ActionButton } from '../action-button.tsx';
import { Leaderboard } from '../leaderboard.tsx';
import { hasTotals } from '../round.ts';
import { SeatCode } from '../seat-code.tsx';
import { useForms, useGameUi } from '../use-game-ui.ts';
import type { SeatProps } from './seat-props.ts';

interface PlayerDialogProps extends SeatProps {
  readonly name: 'rules' | 'settings' | 'leaderboard';
  readonly onClose: () => void;
}

export default function PlayerDialog({ player, name, onClose }: PlayerDialogProps) {
  const { room, seat } = player;
  const ui = useGameUi(room.game);
  if (name === 'rules') return ui ? <RulesDialog view={player.view} ui={ui} onClose={onClose} /> : null;
  if (name === 'settings') return <Settings {...{ player, ui, onClose }} />;
  return (
    <Dialog title={t('Leaderboard')} onClose={onClose}>
      <Leaderboard room={room} scope="round" title={t('This round')} ownSeat={seat.seat} />
      {hasTotals(room) && (
        <Leaderboard room={room} scope="total" title={t('All rounds')} ownSeat={seat.seat} />
      )}
    </Dialog>
  );
}

function Settings({
  player,
  ui,
  onClose,
}: SeatProps & { ui: GameUi<GameId> | undefined; onClose: () => void }) {
  const Looks = useForms(ui)?.Appearance;
  const [isMoving, setMoving] = useState(false);
  const { code, seat } = player;

  async function leave() {
    const isSure = await askToConfirm({
      title: t('Leave the room?'),
      detail: t(
        'You give up your seat, and nobody waits for you. If you join again, you start as a new player.',
      ),
      yes: t('Leave'),
      no: t('Stay'),
    });
    return isSure ? player.leave() : undefined;
  }

  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      <p>
        {tParts('You are {name}, in room {code}.', {
          name: <b dir="auto">{seat.name}</b>,
          code: <b dir="ltr">{code}</b>,
        })}
      </p>
      <div class="room-menu">
        <Button onClick={() => setMoving(true)}>{t('Move to another device')}</Button>
        {isMoving && <SeatCode room={code} name={seat.name} request={() => player.seatCode()} />}
        <a class="button" href={`#/join/${code}`}>
          {t('Switch player')}
        </a>
        <ActionButton send={leave}>{t('Leave the room')}</ActionButton>
      </div>
      {Looks && <Looks />}
      <DeviceFields />
    </Dialog>
  );
}
