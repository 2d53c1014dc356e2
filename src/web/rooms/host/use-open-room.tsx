import { useState } from 'preact/hooks';
import { type Host, hostRoom } from '../../../client/host.ts';
import type { Outcome } from '../../../core/result.ts';
import { t } from '../../../i18n/messages.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { hashFor } from '../../address.ts';
import { Labelled } from '../../ui/fields.tsx';
import { openSeatPage, updateIfOutdated } from '../connected.tsx';
import { toResult } from '../entering.ts';
import { SERVER } from '../server.tsx';
import type { RoomForm } from './room-form.ts';
import { saveRoom } from './saved-rooms.ts';
import { prepareRoom } from './upload-media.ts';

/** Opens a room, saves it and goes to its page. `keyField` is drawn once the server has asked for its key. */
export function useOpenRoom() {
  const [key, setKey] = useState<string>();

  async function openRoom(setup: Setup, form: RoomForm, onOpen: (host: Host) => void): Promise<Outcome> {
    const opened = await toResult(hostRoom(SERVER, { ...setup, key: key || undefined }));
    if (!opened.ok) {
      updateIfOutdated(opened);
      if (opened.code === 'needs-key') setKey('');
      return opened;
    }
    const host = opened.value;
    saveRoom({ code: host.code, token: host.token, form });
    onOpen(host);
    prepareRoom(host, setup);
    openSeatPage(host, hashFor(`host/${host.code}`));
    return { ok: true };
  }

  return { openRoom, keyField: key !== undefined && <KeyField value={key} onChange={setKey} /> };
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

function KeyField({ value, onChange }: { value: string; onChange: (key: string) => void }) {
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
