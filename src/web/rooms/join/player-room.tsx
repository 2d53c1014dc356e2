import type { ComponentType } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameId } from '../../../games/catalogue.ts';
import { t } from '../../../i18n/messages.ts';
import type { Mode } from '../../../rooms/protocol.ts';
import { BOARD_UIS } from '../../boards/board-uis.ts';
import { IconButton } from '../../ui/button.tsx';
import { useLoadedOrNotice } from '../../ui/loaded.tsx';
import { useSubscription } from '../../ui/subscriptions.ts';
import { RoomPage } from '../room-page.tsx';
import { useRoomMedia } from '../use-room-media.ts';
import { HallBanner, PlayerDialog } from './on-demand.ts';
import { updateSeat } from './saved-seats.ts';
import type { SeatProps } from './seat-props.ts';
import { Waiting } from './waiting.tsx';

async function loadPuzzleScreen<Id extends keyof typeof BOARD_UIS>(
  game: Id,
): Promise<ComponentType<SeatProps>> {
  const [{ PuzzleSeat }, ui] = await Promise.all([import('./puzzle-seat.tsx'), BOARD_UIS[game]()]);
  return (props) => <PuzzleSeat {...props} ui={ui.default} />;
}

async function loadPacedScreen<Id extends keyof typeof BOARD_UIS>(
  game: Id | 'bingo',
): Promise<ComponentType<SeatProps>> {
  if (game === 'bingo') return (await import('./paced-bingo.tsx')).PacedBingo;
  const [{ PacedPuzzle }, ui] = await Promise.all([import('./paced-puzzle.tsx'), BOARD_UIS[game]()]);
  return (props) => <PacedPuzzle {...props} ui={ui.default} />;
}

/** A phone loads only the screen of its room's mode. */
const SCREENS: Readonly<Record<Mode, { load(game: GameId): Promise<ComponentType<SeatProps>> }>> = {
  race: { load: loadPuzzleScreen },
  paced: { load: loadPacedScreen },
  turns: { load: loadPuzzleScreen },
  hall: { load: async () => (await import('./hall-seat.tsx')).HallSeat as ComponentType<SeatProps> },
};

export function PlayerRoom({ player }: SeatProps) {
  useSubscription(player);
  useSubscription(useMemo(() => ({ subscribe: (listener) => player.subscribePending(listener) }), [player]));
  const { room, seat, token } = player;
  const { game } = room;
  const { load } = SCREENS[room.mode];
  // It loads in the lobby, so that it is ready for the start.
  const loaded = useLoadedOrNotice(async () => ({ game, load, Screen: await load(game) }), [game, load]);
  useEffect(() => updateSeat(token, { name: seat.name, at: Date.now() }), [seat.name]);
  const { view = {} } = player;
  useRoomMedia(
    player,
    // A call's picture or recording is fetched as the word appears, so the way to it is loaded in the lobby.
    (!!room.paced && (game === 'bingo' || !!room.display?.listen)) ||
      'picture' in view ||
      'pictures' in view ||
      !!(seat.sound ?? room.sound) ||
      seat.cards.some((card) => card.pictures),
  );
  const [dialog, setDialog] = useState<'rules' | 'settings'>();

  const actions = (
    <>
      {game !== 'bingo' && (
        <IconButton icon="help" label={t('Rules')} labelled onClick={() => setDialog('rules')} />
      )}
      <IconButton icon="settings" label={t('Settings')} labelled onClick={() => setDialog('settings')} />
    </>
  );
  return (
    <RoomPage member={player} class="play-page" actions={actions}>
      <div class="room-seat">
        {(room.interval || (room.hall && room.display)) && <HallBanner player={player} />}
        {player.status === undefined ? (
          <Waiting player={player} />
        ) : loaded?.game === game && loaded.load === load ? (
          <loaded.Screen key={room.round} player={player} />
        ) : (
          <p class="room-waiting soft">{t('Loading the game…')}</p>
        )}
      </div>
      {dialog && <PlayerDialog player={player} name={dialog} onClose={() => setDialog(undefined)} />}
    </RoomPage>
  );
}
