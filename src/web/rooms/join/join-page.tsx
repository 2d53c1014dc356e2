import { useState } from 'preact/hooks';
import { joinRoom } from '../../../client/player.ts';
import { readRoomCode } from '../../../rooms/room-code.ts';
import type { PageProps } from '../../routes.ts';
import { Connected } from '../connected.tsx';
import { SERVER, WithServer } from '../server.tsx';
import { JOIN_TITLE, JoinForm } from './join-form.tsx';
import { forgetSeat, keptSeats } from './kept-seats.ts';
import { Seat } from './seat.tsx';
import './join.css';

/** `#/join`, `#/join/CODE` from a QR code, or `#/join/CODE?seat=3` once this device has a seat there. */
export default function JoinPage({ address: { rest, query } }: PageProps) {
  const code = readRoomCode(rest);
  const [kept] = useState(() =>
    keptSeats.get().find((known) => known.code === code && String(known.seat) === query.get('seat')),
  );
  if (!kept) {
    return (
      <WithServer title={JOIN_TITLE}>
        <JoinForm code={code} />
      </WithServer>
    );
  }
  const { token } = kept;
  return (
    <Connected
      title={`Room ${kept.code}`}
      token={token}
      enter={() => joinRoom(SERVER, kept.code, { token })}
      onGone={() => forgetSeat(token)}
      afresh={
        <a class="button primary" href="#/join">
          {JOIN_TITLE}
        </a>
      }
    >
      {(player) => <Seat player={player} />}
    </Connected>
  );
}
