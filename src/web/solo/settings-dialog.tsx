import { useState } from 'preact/hooks';
import type { BullsOptions } from '../../games/bulls/puzzle.ts';
import type { GameId } from '../../games/catalogue.ts';
import { formatNumber } from '../../i18n/format.ts';
import { localize, t } from '../../i18n/messages.ts';
import { hasTeams, MAX_TEAMS } from '../../play/teams.ts';
import { address } from '../address.ts';
import { DeviceFields } from '../play/device-fields.tsx';
import { prefer, preferences } from '../preferences.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Choice, Form, Problem } from '../ui/fields.tsx';
import { LOAD_FAILED, lazy } from '../ui/loaded.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { confirmNewGame } from './confirm-new-game.ts';
import { dealGame, startGame } from './deal.ts';
import { ownGameHash } from './game-hash.ts';
import { followLocale } from './local-settings.ts';
import { openGameStore } from './saved-game.ts';
import type { SoloDialogProps } from './solo-props.ts';
import { loadGameUi } from './variant-ui.ts';

const SheetDialog = lazy(() => import('./sheet-dialog.tsx'));
const TEAM_COUNTS = Array.from({ length: MAX_TEAMS - 1 }, (_, index) => index + 2);

/** Opens an address afresh, also where it is the present one. */
function goTo(hash: string): void {
  if (location.hash === hash) address.set({ ...address.get() });
  else location.hash = hash;
}

export function SettingsDialog<Id extends GameId>(props: SoloDialogProps<Id>) {
  const { ui, forms, store, standalone, seed, game, onClose } = props;
  // A challenge or a daily puzzle keeps its rules, so new settings go to the player's own game.
  const [ownStore] = useState(() => (standalone ? openGameStore(ui) : store));
  const [settings, setSettings] = useState(() => {
    const saved = (ownStore.get() ?? game).settings;
    return seed === undefined ? followLocale(saved) : saved;
  });
  const [problem, setProblem] = useState<string>();
  const [isPrinting, setPrinting] = useState(false);
  const { variant, hard } = settings.options as BullsOptions;

  async function start() {
    // Each variant has a saved game of its own.
    const chosen = variant ?? (hard ? 'hard' : undefined);
    const isSame = chosen === ui.variant?.id;
    const targetUi = isSame ? ui : await loadGameUi(ui.id, chosen);
    const target = isSame ? ownStore : openGameStore(targetUi);
    const dealt = await dealGame(targetUi, settings, { seed });
    setProblem(dealt.ok ? undefined : localize(dealt));
    if (!dealt.ok || !(await confirmNewGame(target.get()))) return;
    onClose();
    startGame(target, dealt.value);
    if (ui.id === 'bulls' && !variant && !!hard !== !!preferences.get().hardMode) prefer({ hardMode: hard });
    if (standalone || !isSame) goTo(ownGameHash(targetUi));
  }
  const submit = useSingleFlight(() =>
    start().catch((error) => {
      console.error(error);
      setProblem(localize(LOAD_FAILED));
    }),
  );

  if (isPrinting) {
    return (
      <SheetDialog
        game={ui.id as 'bulls' | 'ghosts'}
        options={settings.options}
        onClose={() => setPrinting(false)}
      />
    );
  }
  return (
    <Dialog title={t('Settings')} onClose={onClose}>
      <Form onSubmit={submit}>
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
        {variant === 'logic' && (
          <Button onClick={() => setPrinting(true)}>{t('Print a sheet of puzzles')}</Button>
        )}
      </Form>
      <h3>{t('On this device, at once')}</h3>
      {forms.Appearance && <forms.Appearance hasWords={!!settings.words} />}
      <DeviceFields />
    </Dialog>
  );
}
