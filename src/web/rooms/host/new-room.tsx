import { CATALOGUE } from '../../../games/catalogue.ts';
import { t } from '../../../i18n/messages.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { hashFor } from '../../address.ts';
import { useLoaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { SERVER } from '../server.tsx';
import { describeExpiry, findOpenRooms } from './expiry.ts';
import { lastForm, withoutHomework } from './room-form.ts';
import { type SavedRoom, savedRooms } from './saved-rooms.ts';
import { SetupForm } from './setup-form.tsx';
import { useOpenRoom } from './use-open-room.tsx';

const UNFOLDED_ROOMS = 3;

/** `unknownCode` is a room in the address that this browser does not host. */
export function NewRoom({ unknownCode }: { unknownCode: string | undefined }) {
  const form = useValue(lastForm);
  const rooms = useLoaded(() => findOpenRooms(SERVER, savedRooms.get())).value;
  const { openRoom, keyField } = useOpenRoom();
  const open = (setup: Setup) => openRoom(setup, form, () => lastForm.update(withoutHomework));

  return (
    <Page title={t('Host a room')} accent={form.game}>
      {/* The form waits for the list above it, or it would move under the host's finger. */}
      {rooms && (
        <div class="room-setup stack">
          {unknownCode && (
            <p class="panel">
              {t('Room {code} is not hosted from this browser.', { code: unknownCode })}{' '}
              <a href={hashFor(`join/${unknownCode}`)}>{t('Join it as a player')}</a>
            </p>
          )}
          {rooms.length > 0 && (
            <nav class="stack" aria-label={t('Your rooms')}>
              <RoomLinks rooms={rooms.slice(0, UNFOLDED_ROOMS)} />
              {rooms.length > UNFOLDED_ROOMS && (
                <details class="room-folded">
                  <summary>{t('Earlier rooms')}</summary>
                  <RoomLinks rooms={rooms.slice(UNFOLDED_ROOMS)} />
                </details>
              )}
            </nav>
          )}
          {form.title && <h2 dir="auto">{form.title}</h2>}
          <SetupForm form={form} onChange={lastForm.set} action={t('Open the room')} onSubmit={open}>
            {keyField}
          </SetupForm>
        </div>
      )}
    </Page>
  );
}

function RoomLinks({ rooms }: { rooms: readonly (SavedRoom & { expiresInMs: number | undefined })[] }) {
  return (
    <div class="room-links">
      {rooms.map(({ code, form, expiresInMs }) => (
        <a key={code} class="button" href={hashFor(`host/${code}`)}>
          {t('Back to {code} ({game})', { code, game: form.title ?? CATALOGUE[form.game].title() })}{' '}
          {expiresInMs !== undefined && <span class="note">{describeExpiry(expiresInMs)}</span>}
        </a>
      ))}
    </div>
  );
}
