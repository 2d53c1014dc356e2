import { ok } from '../../core/result.ts';
import { type GameId, isGameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import { type Address, hashFor, type PageProps } from '../address.ts';
import { GAME_UIS } from '../boards/game-uis.ts';
import { preferences } from '../preferences.ts';
import { LOAD_FAILED, useLoaded } from '../ui/loaded.tsx';
import { ProblemPage } from '../ui/page.tsx';
import { GamePage } from './game-page.tsx';
import { onDemand } from './load-on-demand.ts';
import { openGame } from './open-game.ts';
import { Solo } from './solo.tsx';

export default function SoloPage({ address }: PageProps) {
  // Opening a list rewrites the address silently, so the same link may be followed again from this page.
  return isGameId(address.page) ? <GameLoader key={address} id={address.page} address={address} /> : null;
}

function GameLoader<Id extends GameId>({ id, address }: { id: Id; address: Address }) {
  const { value, failed } = useLoaded(async () => {
    const { query } = address;
    const ui =
      query.has('variant') || (id === 'bulls' && preferences.get().hardMode)
        ? await (await (await onDemand()).loadVariantUi()).uiForAddress(id, query)
        : ok((await GAME_UIS[id]()).default);
    if (!ui.ok) return ui;
    const opened = await openGame(ui.value, address);
    return opened.ok ? ok({ ui: ui.value, ...opened.value }) : opened;
  });
  if (failed) return <ProblemPage message={localize(LOAD_FAILED)} />;
  if (!value) {
    return address.query.has('list') ? (
      <GamePage id={id}>
        <p class="solo-panel soft" role="status">
          {t('Opening the list…')}
        </p>
      </GamePage>
    ) : null;
  }
  if (value.ok) return <Solo {...value.value} />;
  return (
    <ProblemPage message={localize(value)}>
      {String(address.query) !== '' && (
        <a class="button primary" href={hashFor(id)}>
          {t('Go to the game')}
        </a>
      )}
    </ProblemPage>
  );
}
