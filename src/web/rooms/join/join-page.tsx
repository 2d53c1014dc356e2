import { useState } from 'preact/hooks';
import { joinRoom } from '../../../client/player.ts';
import { t } from '../../../i18n/messages.ts';
import type { PageProps } from '../../address.ts';
import { Connected } from '../connected.tsx';
import { SERVER, WithServer } from '../server.tsx';
import { JoinForm } from './join-form.tsx';
import { PlayerRoom } from './player-room.tsx';
import { deleteSeat, savedSeats } from './saved-seats.ts';
import './join.css';

/** `#/join`, `#/join/CODE` from a QR code, or `#/join/CODE?seat=3` once this device has a seat there. */
export default function JoinPage({ address: { rest, query } }: PageProps) {
  const [saved] = useState(() =>
    savedSeats.get().find(({ code, seat }) => code === rest && String(seat) === query.get('seat')),
  );
  if (!saved) {
    return (
      <WithServer title={t('Join a room')}>
        <JoinForm linked={rest} />
      </WithServer>
    );
  }
  const { code, token } = saved;
  return (
    <Connected
      {...{ code, token }}
      enter={() => joinRoom(SERVER, code, { token })}
      onGone={() => deleteSeat(token)}
      exit={{ href: '#/join', label: t('Join a room') }}
    >
      {(player) => <PlayerRoom player={player} />}
    </Connected>
  );
}
