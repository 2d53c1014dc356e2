import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Host } from '../../../client/host.ts';
import type { Subscribable } from '../../../core/notifier.ts';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import {
  BarButton,
  FullScreenButton,
  useAwakeScreen,
  VOICE_DRAWING,
} from '../../bingo/caller/big-screen.tsx';
import { IconButton } from '../../ui/button.tsx';
import { Page } from '../../ui/page.tsx';
import { useSubscription } from '../../ui/subscriptions.ts';
import { useKit } from '../room-table.ts';
import { Interruption, useFreshFocus } from '../status.tsx';
import { HostDialog } from './dialogs.tsx';
import { HallScreen } from './hall-screen.tsx';
import { Lobby } from './lobby.tsx';
import { RaceResults, RaceScreen } from './race-screen.tsx';
import type { RoomForm } from './room-form.ts';
import type { DialogName } from './screen.ts';
import { TurnsScreen } from './turns-screen.tsx';

const ROWS_WAIT_MS = 100;
const QR_DRAWING = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2m4 0v3h-3v3h-3m6 0v.01';
const PEOPLE_DRAWING =
  'M9 4a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.5a3.5 3.5 0 0 1 0 6M18 14.5c2 1 3.5 3 3.5 5.5';

/** News of the room comes at once. Its rows can wait, because a crowd changes thousands in a second. */
function unhurried(host: Host): Subscribable {
  return {
    subscribe(listener) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      let told = host.room;
      const tell = () => {
        clearTimeout(timer);
        timer = undefined;
        told = host.room;
        listener();
      };
      const stop = host.subscribe(() => {
        if (host.room === told) timer ??= setTimeout(tell, ROWS_WAIT_MS);
        else tell();
      });
      return () => {
        clearTimeout(timer);
        stop();
      };
    },
  };
}

/** The screen that is projected. It is drawn from what the server sends, which holds no secret. */
export function Hosting({ host, firstForm }: { host: Host; firstForm: RoomForm }) {
  useSubscription(useMemo(() => unhurried(host), [host]));
  useAwakeScreen();
  const { room } = host;
  const [form, setForm] = useState(firstForm);
  const [dialog, open] = useState<DialogName>();
  const kit = useKit(room.game);
  const isEnded = room.phase === 'ended';
  const scene = [room.round, room.phase === 'lobby', isEnded].join();
  const frame = useFreshFocus(scene);
  // In a low window, the button that led here was at the foot of the last screen.
  useLayoutEffect(() => void scrollTo(0, 0), [scene]);
  const screen = { host, form, open };

  function draw() {
    if (room.phase === 'lobby') return <Lobby {...screen} />;
    if (room.mode === 'hall') return <HallScreen {...screen} host={host as Host<'bingo'>} />;
    if (room.mode === 'turns') return kit && <TurnsScreen {...screen} kit={kit} />;
    return isEnded ? <RaceResults {...screen} /> : kit && <RaceScreen {...screen} kit={kit} />;
  }

  const actions = (
    <>
      {room.phase !== 'lobby' && (
        <BarButton label={`Join: ${room.code}`} path={QR_DRAWING} onClick={() => open('invitation')} />
      )}
      <BarButton
        label={`Players (${formatNumber(room.players)})`}
        path={PEOPLE_DRAWING}
        onClick={() => open('players')}
      />
      {room.mode === 'hall' && <BarButton label="Voice" path={VOICE_DRAWING} onClick={() => open('voice')} />}
      <IconButton icon="settings" label="Room" labelled onClick={() => open('room')} />
      <span class="room-roomy">
        <FullScreenButton onUsed={() => frame.current?.focus()} />
      </span>
    </>
  );
  return (
    <Page title={CATALOGUE[room.game].title()} accent={room.game} layout="stage" actions={actions}>
      <div class="room-frame" ref={frame} tabIndex={-1}>
        {draw()}
      </div>
      <Interruption member={host} />
      {dialog && <HostDialog key={dialog} {...screen} name={dialog} onForm={setForm} />}
    </Page>
  );
}
