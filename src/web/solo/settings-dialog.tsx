import { useState } from 'preact/hooks';
import type { GameId } from '../../games/catalogue.ts';
import { MAX_TEAMS } from '../../play/teams.ts';
import { hashFor } from '../address.ts';
import { DeviceFields } from '../play/device-fields.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Form, Problem } from '../ui/fields.tsx';
import { deal } from './dealing.ts';
import type { SoloDialogProps } from './dialogs.tsx';
import { mayAbandon } from './opening.ts';
import { openSlot } from './saved-game.ts';

const TEAM_COUNTS = Array.from({ length: MAX_TEAMS }, (_, index) =>
  index === 0 ? ([undefined, 'None'] as const) : ([index + 1, String(index + 1)] as const),
);

export function SettingsDialog<Id extends GameId>({
  kit,
  forms,
  slot,
  single,
  seed,
  game,
  onClose,
}: SoloDialogProps<Id>) {
  // A challenge or a daily puzzle keeps its rules, so new settings go to the player's own game.
  const [target] = useState(() => (single ? openSlot(kit) : slot));
  const [setup, setSetup] = useState((target.get() ?? game).setup);
  const [problem, setProblem] = useState<string>();

  async function start() {
    const dealt = await deal(kit, setup, { seed });
    setProblem(dealt.ok ? undefined : dealt.message);
    if (!dealt.ok || !(await mayAbandon(kit.id, target.get()))) return;
    onClose();
    target.set(dealt.value);
    if (single) location.hash = hashFor(kit.id);
  }

  return (
    <Dialog title="Settings" onClose={onClose}>
      <Form onSubmit={start}>
        <forms.Settings setup={setup} onChange={setSetup} />
        {kit.teamStanding && (
          <Choice<number | undefined>
            label="Teams taking turns"
            value={setup.teams}
            options={TEAM_COUNTS}
            onChange={(teams) => setSetup({ ...setup, teams })}
          />
        )}
        <Problem message={problem} />
        <Button look="primary">Start a new game</Button>
      </Form>
      <h3>On this device, at once</h3>
      {forms.Looks && <forms.Looks />}
      <DeviceFields />
    </Dialog>
  );
}
