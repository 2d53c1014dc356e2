import { useState } from 'preact/hooks';
import type { GameId } from '../../games/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { localize, t } from '../../i18n/messages.ts';
import { hasTeams, MAX_TEAMS } from '../../play/teams.ts';
import { hashFor } from '../address.ts';
import { DeviceFields } from '../play/device-fields.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Form, Problem } from '../ui/fields.tsx';
import { confirmNewGame } from './confirm-new-game.ts';
import { dealGame, startGame } from './deal.ts';
import { openGameStore } from './saved-game.ts';
import type { SoloDialogProps } from './solo-props.ts';

const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - 1 }, (_, index) => index + 2);

export function SettingsDialog<Id extends GameId>(props: SoloDialogProps<Id>) {
  const { ui, forms, store, standalone, seed, game, onClose } = props;
  // A challenge or a daily puzzle keeps its rules, so new settings go to the player's own game.
  const [target] = useState(() => (standalone ? openGameStore(ui) : store));
  const [settings, setSettings] = useState((target.get() ?? game).settings);
  const [problem, setProblem] = useState<string>();

  async function start() {
    const dealt = await dealGame(ui, settings, { seed });
    setProblem(dealt.ok ? undefined : localize(dealt));
    if (!dealt.ok || !(await confirmNewGame(target.get()))) return;
    onClose();
    startGame(target, dealt.value);
    if (standalone) location.hash = hashFor(ui.id);
  }

  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      <Form onSubmit={start}>
        <forms.Settings settings={settings} onChange={setSettings} />
        {hasTeams(ui.id) && (
          <Choice<number | undefined>
            label={t('Teams taking turns')}
            value={settings.teams}
            options={[
              [undefined, t('None', {}, 'teams')],
              ...TEAM_COUNTS.map((count) => [count, formatNumber(count)] as const),
            ]}
            onChange={(teams) => setSettings({ ...settings, teams })}
          />
        )}
        <Problem message={problem} />
        <Button look="primary">{t('Start a new game')}</Button>
      </Form>
      <h3>{t('On this device, at once')}</h3>
      {forms.Appearance && <forms.Appearance />}
      <DeviceFields />
    </Dialog>
  );
}
