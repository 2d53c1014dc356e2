import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { GameId } from '../../../games/catalogue.ts';
import type { OptionsOf } from '../../../games/games.ts';
import { t } from '../../../i18n/messages.ts';
import { MODES } from '../../../rooms/modes/catalogue.ts';
import type { Setup } from '../../../rooms/protocol.ts';
import { VoiceFields } from '../../bingo/caller/voice-fields.tsx';
import { DeviceFields } from '../../play/device-fields.tsx';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ActionButton } from '../action-button.tsx';
import { showRefusal } from '../actions.ts';
import { useForms, useGameUi } from '../use-game-ui.ts';
import { Help, Invitation } from './invitation.tsx';
import { AdvanceField } from './match-fields.tsx';
import { Players } from './players.tsx';
import { Results } from './results.tsx';
import { lastForm, withoutHomework } from './room-form.ts';
import { saveRoom } from './saved-rooms.ts';
import type { DialogName, ScreenProps } from './screen.ts';
import { SetupForm } from './setup-form.tsx';
import { prepareRoom } from './upload-media.ts';

interface DialogEntry {
  title(): string;
  readonly Content: ComponentType<ScreenProps>;
  readonly isWide?: true;
}

const DIALOGS: Readonly<Record<DialogName, DialogEntry>> = {
  invitation: { title: () => t('Join this room'), Content: Invitation },
  help: { title: () => t('If phones cannot join'), Content: Help },
  players: { title: () => t('Players'), Content: Players, isWide: true },
  voice: { title: () => t('Voice'), Content: Voice },
  room: { title: () => t('Room'), Content: RoomMenu },
  change: { title: () => t('Another game'), Content: ChangeGame, isWide: true },
  secret: { title: () => t('Next secret'), Content: NextSecret, isWide: true },
  results: { title: () => t('Results'), Content: Results, isWide: true },
};

export function HostDialog({ name, ...props }: ScreenProps & { name: DialogName }) {
  const { title, Content, isWide } = DIALOGS[name];
  return (
    <Dialog title={title()} class={isWide && 'room-wide-dialog'} onClose={() => props.open(undefined)}>
      <Content {...props} />
    </Dialog>
  );
}

function Voice({ host: { view } }: ScreenProps) {
  return (
    <VoiceFields lang={view && 'format' in view && view.format.kind === 'words' ? view.lang : undefined} />
  );
}

function RoomMenu({ host, open }: ScreenProps) {
  const { room } = host;
  const Looks = useForms(useGameUi(room.game))?.Appearance;

  async function deleteRoom() {
    const isSure = await askToConfirm({
      title: t('Delete this room?'),
      detail: t(
        'Everyone is sent out, and the names and results are erased. Download the results first if you want them.',
      ),
      yes: t('Delete'),
      no: t('Cancel'),
    });
    return isSure ? host.delete() : undefined;
  }

  return (
    <>
      <div class="room-menu">
        <Button onClick={() => open('change')}>{t('Another game')}</Button>
        <Button onClick={() => open('results')}>{t('Results')}</Button>
        <ActionButton send={() => host.lock(!room.locked)}>
          {room.locked ? t('Unlock the room') : t('Lock the room')}
        </ActionButton>
        <ActionButton send={deleteRoom}>{t('Delete the room')}</ActionButton>
      </div>
      <p class="note" role="status">
        {room.locked
          ? t('Locked: only those who have joined can get back in.')
          : t('Anyone with the code can join.')}
      </p>
      {MODES[room.mode].canAdvance && !room.deck?.isOwnSecret && (
        <AdvanceField
          value={room.autoAdvance}
          onChange={(seconds) => showRefusal(host.autoAdvance(seconds ?? null))}
        />
      )}
      <h3>{t('On this device')}</h3>
      {Looks && <Looks />}
      <DeviceFields />
    </>
  );
}

/** It keeps the last secret's language and rules. */
function NextSecret(props: ScreenProps) {
  const { room, view } = props.host;
  const forms = useForms(useGameUi(room.game));
  if (!forms) return null;
  return (
    <ChangeGame
      {...props}
      form={{ ...props.form, game: room.game, hasOwnSecret: true }}
      initialSecret={view && forms.secret?.blank(view)}
    />
  );
}

interface ChangeGameProps extends ScreenProps {
  readonly initialSecret?: OptionsOf<GameId> | undefined;
}

function ChangeGame({ host, form: current, open, initialSecret }: ChangeGameProps) {
  const [form, setForm] = useState(current);
  const { phase } = host.room;

  async function change(setup: Setup) {
    const outcome = await host.change(setup);
    if (!outcome.ok) return outcome;
    saveRoom({ code: host.code, token: host.token, form });
    lastForm.set(withoutHomework(form));
    prepareRoom(host, setup);
    open(undefined);
    return outcome;
  }

  return (
    <SetupForm {...{ form, initialSecret }} onChange={setForm} action={t('Continue')} onSubmit={change}>
      <p class="note">
        {(phase === 'playing' || phase === 'paused') && t('This ends the round being played.')}{' '}
        {t('Everyone stays in the room. The totals start again, and earlier rounds stay in the results.')}
      </p>
    </SetupForm>
  );
}
