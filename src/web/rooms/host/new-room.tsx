import { useState } from 'preact/hooks';
import { hostRoom } from '../../../client/host.ts';
import type { Outcome } from '../../../core/result.ts';
import { CATALOGUE } from '../../../games/catalogue.ts';
import { t } from '../../../i18n/messages.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { hashFor } from '../../address.ts';
import { Labelled } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { openSeatPage, updateIfOutdated } from '../connected.tsx';
import { toResult } from '../entering.ts';
import { SERVER } from '../server.tsx';
import { describeExpiry, findOpenRooms } from './expiry.ts';
import { lastForm, withoutHomework } from './room-form.ts';
import { type SavedRoom, savedRooms, saveRoom } from './saved-rooms.ts';
import { SetupForm } from './setup-form.tsx';
import { prepareRoom } from './upload-media.ts';

const UNFOLDED_ROOMS = 3;

/** `unknownCode` is a room in the address that this browser does not host. */
export function NewRoom({ unknownCode }: { unknownCode: string | undefined }) {
  const form = useValue(lastForm);
  const rooms = useLoaded(() => findOpenRooms(SERVER, savedRooms.get())).value;
  const [key, setKey] = useState<string>();

  async function openRoom(setup: Setup): Promise<Outcome> {
    const opened = await toResult(hostRoom(SERVER, { ...setup, key: key || undefined }));
    if (!opened.ok) {
      updateIfOutdated(opened);
      if (opened.code === 'needs-key') setKey('');
      return opened;
    }
    const { code, token } = opened.value;
    saveRoom({ code, token, form });
    lastForm.update(withoutHomework);
    prepareRoom(opened.value, setup);
    openSeatPage(opened.value, hashFor(`host/${code}`));
    return { ok: true };
  }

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
          <SetupForm form={form} onChange={lastForm.set} action={t('Open the room')} onSubmit={openRoom}>
            {key !== undefined && <KeyField value={key} onChange={setKey} />}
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

const takeFocus = (element: HTMLElement | null) => element?.focus();

export function KeyField({ value, onChange }: { value: string; onChange: (key: string) => void }) {
  return (
    <Labelled label={t('The server’s key')}>
      {(control) => (
        <input
          {...control}
          type="password"
          ref={takeFocus}
          autocomplete="current-password"
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}
