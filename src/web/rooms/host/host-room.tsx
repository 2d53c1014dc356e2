import type { ComponentType } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import { t } from '../../../i18n/messages.ts';
import type { Mode } from '../../../rooms/protocol.ts';
import { BarButton, FullScreenButton, VOICE_DRAWING } from '../../bingo/caller/bar-buttons.tsx';
import { IconButton } from '../../ui/button.tsx';
import { useSpeechUnlock } from '../../ui/speech-unlock.ts';
import { useSubscription, useValue } from '../../ui/subscriptions.ts';
import { RoomPage } from '../room-page.tsx';
import { useRoomMedia } from '../use-room-media.ts';
import { useScreenFocus } from '../use-screen-focus.ts';
import { HostDialog } from './dialogs.tsx';
import { HallButtons } from './hall-buttons.tsx';
import { HallScreen } from './hall-screen.tsx';
import { Lobby } from './lobby.tsx';
import { useMarkBookUpdates } from './mark-book-button.tsx';
import { PacedScreen } from './paced-screen.tsx';
import { RaceScreen } from './race-screen.tsx';
import type { RoomForm } from './room-form.ts';
import { savedRooms } from './saved-rooms.ts';
import type { DialogName, ScreenProps } from './screen.ts';
import { throttleRows } from './throttle-rows.ts';
import { TurnsScreen } from './turns-screen.tsx';

const QR_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2m4 0v3h-3v3h-3m6 0v.01';
const PEOPLE_ICON =
  'M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5c2 1 3.5 3 3.5 5.5';

const SCREENS: Readonly<Record<Mode, { Screen: ComponentType<ScreenProps>; isCaller: boolean }>> = {
  race: { Screen: RaceScreen, isCaller: false },
  paced: { Screen: PacedScreen, isCaller: false },
  turns: { Screen: TurnsScreen, isCaller: false },
  hall: { Screen: HallScreen as ComponentType<ScreenProps>, isCaller: true },
};

/** The screen that is projected. It never shows the secret of a round that is being played. */
export function HostRoom({ host, initialForm }: { host: Host; initialForm: RoomForm }) {
  useSubscription(useMemo(() => throttleRows(host), [host]));
  const { room } = host;
  // Another tab may change the game.
  const form = useValue(savedRooms).find(({ code }) => code === room.code)?.form ?? initialForm;
  const [dialog, open] = useState<DialogName>();
  const isLobby = room.phase === 'lobby';
  const screenKey = [room.round, isLobby, room.phase === 'ended', !!room.podium].join();
  const frame = useScreenFocus(screenKey);
  // In a low window, the button that led here was at the bottom of the last screen.
  useLayoutEffect(() => void scrollTo(0, 0), [screenKey]);
  const { Screen, isCaller } = SCREENS[room.mode];
  // On iOS, speech must first be started by a tap, such as the one on Start.
  useSpeechUnlock(isCaller || !!room.display?.listen);
  useRoomMedia(host, true);
  useMarkBookUpdates(host);
  const props = { host, form, open };

  const actions = (
    <>
      {!isLobby && (
        <BarButton
          label={t('Join: {code}', { code: room.code })}
          path={QR_ICON}
          onClick={() => open('invitation')}
        />
      )}
      <BarButton
        label={t('Players ({count, number})', { count: room.players })}
        path={PEOPLE_ICON}
        onClick={() => open('players')}
      />
      {isCaller && <HallButtons host={host as Host<'bingo'>} />}
      {isCaller && <BarButton label={t('Voice')} path={VOICE_DRAWING} onClick={() => open('voice')} />}
      <IconButton icon="settings" label={t('Room')} labelled onClick={() => open('room')} />
      <span class="room-full-screen">
        <FullScreenButton />
      </span>
    </>
  );
  return (
    <RoomPage
      member={host}
      class={isCaller && !isLobby ? 'room-host caller-page' : 'room-host'}
      actions={actions}
    >
      <div class="room-frame" ref={frame} tabIndex={-1}>
        {isLobby && !isCaller ? <Lobby {...props} /> : <Screen {...props} />}
      </div>
      {dialog && <HostDialog key={dialog} {...props} name={dialog} />}
    </RoomPage>
  );
}
