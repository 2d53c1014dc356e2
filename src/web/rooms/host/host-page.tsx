import { useLayoutEffect, useState } from 'preact/hooks';
import { hostRoom } from '../../../client/host.ts';
import { t } from '../../../i18n/messages.ts';
import { readRoomCode } from '../../../rooms/room-code.ts';
import { hashFor, type PageProps } from '../../address.ts';
import { sourceInQuery } from '../../lists/word-source.ts';
import { Connected } from '../connected.tsx';
import { SERVER, WithServer } from '../server.tsx';
import { HostRoom } from './host-room.tsx';
import { NewRoom } from './new-room.tsx';
import { lastForm, withCards } from './room-form.ts';
import { formOfLink } from './room-link.ts';
import { deleteRoom, savedRooms } from './saved-rooms.ts';
import './host.css';
import './lobby.css';
import './race.css';

/**
 * `#/host` sets a room up, with `?list=ID` or `?pack=NAME` on those words, or with `?cards=ID` for bingo on
 * those cards. `#/host/CODE` runs it.
 */
export default function HostPage({ address: { rest, query } }: PageProps) {
  useLayoutEffect(() => {
    const words = sourceInQuery(query);
    const cards = query.get('cards');
    if (words) lastForm.update((form) => formOfLink(form, words, query));
    else if (cards !== null) lastForm.update((form) => withCards(form, cards));
    else return;
    // A reload must not undo what is chosen next.
    location.replace(hashFor('host'));
  }, []);
  const linkedCode = readRoomCode(rest);
  const [saved] = useState(() => savedRooms.get().find(({ code }) => code === linkedCode));
  if (!saved) {
    return (
      <WithServer title={t('Host a room')}>
        <NewRoom unknownCode={linkedCode} />
      </WithServer>
    );
  }
  const { code, token, form } = saved;
  return (
    <Connected
      {...{ code, token }}
      enter={() => hostRoom(SERVER, { code, token })}
      onGone={() => deleteRoom(code)}
      exit={{ href: '#/host', label: t('Host a new room') }}
    >
      {(host) => <HostRoom host={host} initialForm={form} />}
    </Connected>
  );
}
