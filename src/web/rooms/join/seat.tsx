import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../../../client/player.ts';
import { CATALOGUE, type GameId } from '../../../games/catalogue.ts';
import { useAwakeScreen } from '../../bingo/caller/big-screen.tsx';
import type { GameUi } from '../../boards/game-ui.ts';
import { DeviceFields } from '../../play/device-fields.tsx';
import { RulesDialog } from '../../play/rules-dialog.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { NOT_LOADED, useLoaded } from '../../ui/loaded.tsx';
import { notify } from '../../ui/notices.tsx';
import { Page } from '../../ui/page.tsx';
import { useSubscription } from '../../ui/subscriptions.ts';
import { useKit } from '../room-table.ts';
import { Interruption } from '../status.tsx';

import { changeSeat } from './kept-seats.ts';
import { PuzzleSeat } from './puzzle-seat.tsx';
import { Waiting } from './waiting.tsx';

export function Seat({ player }: { player: Player }) {
  useSubscription(player);
  useAwakeScreen();
  const { room, seat, token } = player;
  const kit = useKit(room.game);
  // Asked for in the lobby, so that the first call finds the cards ready.
  const hall = useLoaded(
    async () =>
      room.mode === 'hall' ? import('./hall-seat.tsx').catch(() => notify(NOT_LOADED)) : undefined,
    [room.mode],
  ).value;
  const [dialog, setDialog] = useState<'rules' | 'settings'>();
  const onClose = () => setDialog(undefined);
  useEffect(() => changeSeat(token, { name: seat.name, at: Date.now() }), [seat.name]);

  const actions = (
    <>
      {room.mode !== 'hall' && (
        <IconButton icon="help" label="Rules" labelled onClick={() => setDialog('rules')} />
      )}
      <IconButton icon="settings" label="Settings" labelled onClick={() => setDialog('settings')} />
    </>
  );
  return (
    <Page title={CATALOGUE[room.game].title()} accent={room.game} layout="stage" actions={actions}>
      {player.status === undefined ? (
        <Waiting player={player} />
      ) : room.mode === 'hall' ? (
        hall && <hall.HallSeat key={room.round} player={player as Player<'bingo'>} />
      ) : (
        kit && <PuzzleSeat key={room.round} {...{ player, kit }} />
      )}
      <Interruption member={player} />
      {dialog === 'rules' && kit && <RulesDialog {...{ kit, onClose }} />}
      {dialog === 'settings' && kit && <SettingsDialog {...{ player, kit, onClose }} />}
    </Page>
  );
}

function SettingsDialog({
  player,
  kit,
  onClose,
}: {
  player: Player;
  kit: GameUi<GameId>;
  onClose: () => void;
}) {
  const Looks = useLoaded(kit.forms).value?.default.Looks;
  return (
    <Dialog title="Settings" onClose={onClose}>
      <p>
        You are <b dir="auto">{player.seat.name}</b>, in room <b>{player.code}</b>.
      </p>
      {Looks && <Looks />}
      <DeviceFields />
      <a class="button" href="#/join">
        Leave the room
      </a>
      <p class="note">Your place is kept on this device, so you can come back.</p>
    </Dialog>
  );
}
