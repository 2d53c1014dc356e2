import { type GameId, isGameId } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import { type Address, hashFor, type PageProps } from '../address.ts';
import { GAME_UIS } from '../boards/game-uis.ts';
import { LOAD_FAILED, useLoaded } from '../ui/loaded.tsx';
import { ProblemPage } from '../ui/page.tsx';
import { openGame } from './open-game.ts';
import { GamePage, Solo } from './solo.tsx';

export default function SoloPage({ address }: PageProps) {
  // Opening a list rewrites the address silently, so the same link may be followed again from this page.
  return isGameId(address.page) ? <GameLoader key={address} id={address.page} address={address} /> : null;
}

function GameLoader<Id extends GameId>({ id, address }: { id: Id; address: Address }) {
  const { value, failed } = useLoaded(async () => {
    const ui = (await GAME_UIS[id]()).default;
    return { ui, opened: await openGame(ui, address) };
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
  const { ui, opened } = value;
  if (opened.ok) return <Solo ui={ui} {...opened.value} />;
  return (
    <ProblemPage message={localize(opened)}>
      {String(address.query) !== '' && (
        <a class="button primary" href={hashFor(id)}>
          {t('Go to the game')}
        </a>
      )}
    </ProblemPage>
  );
}
