import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { Setup } from '../../../rooms/protocol.ts';
import { VoiceFields } from '../../bingo/caller/voice-fields.tsx';
import { DeviceFields } from '../../play/device-fields.tsx';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useLoaded } from '../../ui/loaded.tsx';
import { useKit } from '../room-table.ts';
import { report } from '../status.tsx';
import { Help, Invitation } from './invitation.tsx';
import { keepRoom } from './kept-rooms.ts';
import { Players } from './players.tsx';
import { Results } from './results.tsx';
import { lastForm, type RoomForm } from './room-form.ts';
import type { DialogName, ScreenProps } from './screen.ts';
import { SetupForm } from './setup-form.tsx';

type ContentProps = ScreenProps & { readonly onForm: (form: RoomForm) => void };

const DIALOGS: Readonly<Record<DialogName, readonly [title: string, ComponentType<ContentProps>]>> = {
  invitation: ['Join this room', Invitation],
  help: ['If phones cannot join', Help],
  players: ['Players', Players],
  voice: ['Voice', Voice],
  room: ['Room', RoomMenu],
  change: ['Another game', Change],
  results: ['Results', Results],
};

export function HostDialog(props: ContentProps & { name: DialogName }) {
  const [title, Content] = DIALOGS[props.name];
  return (
    <Dialog title={title} onClose={() => props.open(undefined)}>
      <Content {...props} />
    </Dialog>
  );
}

function Voice({ host: { view } }: ContentProps) {
  return (
    <VoiceFields lang={view && 'format' in view && view.format.kind === 'words' ? view.lang : undefined} />
  );
}

function RoomMenu({ host, open }: ContentProps) {
  const { room } = host;
  const kit = useKit(room.game);
  const Looks = useLoaded(async () => kit?.forms(), [kit]).value?.default.Looks;

  async function remove() {
    const detail =
      'Everyone is sent out, and the names and results are erased. Download the results first if you want them.';
    if (await askToConfirm({ title: 'Delete this room?', detail, yes: 'Delete it', no: 'Keep it' }))
      report(host.delete());
  }

  return (
    <>
      <div class="room-menu">
        <Button onClick={() => open('change')}>Another game</Button>
        <Button onClick={() => open('results')}>Results</Button>
        <Button onClick={() => report(host.lock(!room.locked))}>
          {room.locked ? 'Unlock the room' : 'Lock the room'}
        </Button>
        <Button onClick={remove}>Delete the room</Button>
      </div>
      <p class="note" role="status">
        {room.locked
          ? 'Locked: only those who have joined can get back in.'
          : 'Anyone with the code can join.'}
      </p>
      <h3>On this device</h3>
      {Looks && <Looks />}
      <DeviceFields />
    </>
  );
}

function Change({ host, form: current, open, onForm }: ContentProps) {
  const [form, setForm] = useState(current);
  const { phase } = host.room;

  async function change(setup: Setup) {
    const outcome = await host.change(setup);
    if (!outcome.ok) return outcome;
    keepRoom({ code: host.code, token: host.token, form });
    lastForm.set(form);
    onForm(form);
    open(undefined);
    return outcome;
  }

  return (
    <SetupForm form={form} onChange={setForm} action="Go on with this" onSubmit={change}>
      <p class="note">
        {(phase === 'playing' || phase === 'paused') && 'This ends the round being played. '}
        Everyone stays in the room. The totals start again, and earlier rounds stay in the results.
      </p>
    </SetupForm>
  );
}
