import { useLayoutEffect, useState } from 'preact/hooks';
import { hostRoom } from '../../../client/host.ts';
import type { Outcome } from '../../../core/result.ts';
import { CATALOGUE } from '../../../games/catalogue.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { readRoomCode } from '../../../rooms/room-code.ts';
import { hashFor } from '../../address.ts';
import { sourceInQuery } from '../../lists/word-source.ts';
import type { PageProps } from '../../routes.ts';
import { Labelled } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { attempt, Connected, moveIn } from '../connected.tsx';
import { SERVER, WithServer } from '../server.tsx';
import { Hosting } from './hosting.tsx';
import { forgetRoom, keepRoom, keptRooms, recentRooms } from './kept-rooms.ts';
import { lastForm, withCards, withWords } from './room-form.ts';
import { SetupForm } from './setup-form.tsx';
import '../../bingo/caller/caller.css';
import './host.css';
import './lobby.css';
import './race.css';

const TITLE = 'Host a room';

/**
 * `#/host` sets a room up, with `?list=ID` or `?pack=NAME` on those words, or with `?cards=ID` for bingo on
 * those cards. `#/host/CODE` runs it.
 */
export default function HostPage({ address: { rest, query } }: PageProps) {
  useLayoutEffect(() => {
    const words = sourceInQuery(query);
    const cards = query.get('cards');
    if (words) lastForm.update((form) => withWords(form, words));
    else if (cards !== null) lastForm.update((form) => withCards(form, cards));
    else return;
    // A reload must not undo what is chosen next.
    location.replace(hashFor('host'));
  }, []);
  const code = readRoomCode(rest);
  const [kept] = useState(() => keptRooms.get().find((room) => room.code === code));
  if (!kept) {
    return (
      <WithServer title={TITLE}>
        <NewRoom strangeCode={code} />
      </WithServer>
    );
  }
  return (
    <Connected
      title={`Room ${kept.code}`}
      token={kept.token}
      enter={() => hostRoom(SERVER, { code: kept.code, token: kept.token })}
      onGone={() => forgetRoom(kept.code)}
      afresh={
        <a class="button primary" href="#/host">
          Host a new room
        </a>
      }
    >
      {(host) => <Hosting host={host} firstForm={kept.form} />}
    </Connected>
  );
}

function NewRoom({ strangeCode }: { strangeCode: string | undefined }) {
  const form = useValue(lastForm);
  const [rooms] = useState(recentRooms);
  const [key, setKey] = useState<string>();

  async function open(setup: Setup): Promise<Outcome> {
    const opened = await attempt(hostRoom(SERVER, { ...setup, key: key || undefined }));
    if (!opened.ok) {
      if (opened.code === 'needs-key') setKey('');
      return opened;
    }
    const { code, token } = opened.value;
    keepRoom({ code, token, form });
    moveIn(opened.value, hashFor(`host/${code}`));
    return { ok: true };
  }

  return (
    <Page title={TITLE} accent={form.game}>
      <div class="room-setup stack">
        {strangeCode && (
          <p class="panel">
            Room {strangeCode} is not hosted from this browser. To play in it,{' '}
            <a href={hashFor(`join/${strangeCode}`)}>join the room</a>.
          </p>
        )}
        {rooms.length > 0 && (
          <nav class="row" aria-label="Your rooms">
            {rooms.map(({ code, form: { game } }) => (
              <a key={code} class="button" href={hashFor(`host/${code}`)}>
                Back to {code} ({CATALOGUE[game].title()})
              </a>
            ))}
          </nav>
        )}
        <SetupForm form={form} onChange={lastForm.set} action="Open the room" onSubmit={open}>
          {key !== undefined && <KeyField value={key} onChange={setKey} />}
        </SetupForm>
      </div>
    </Page>
  );
}

const takeFocus = (element: HTMLElement | null) => element?.focus();

function KeyField({ value, onChange }: { value: string; onChange: (key: string) => void }) {
  return (
    <Labelled label="The server’s key">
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
