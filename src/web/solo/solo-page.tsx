import { type GameId, isGameId } from '../../games/catalogue.ts';
import type { Address } from '../address.ts';
import { GAME_UIS } from '../boards/game-uis.ts';
import type { PageProps } from '../routes.ts';
import { NOT_LOADED, useLoaded } from '../ui/loaded.tsx';
import { ProblemPage } from '../ui/page.tsx';
import { openGame } from './opening.ts';
import { Solo } from './solo.tsx';

export default function SoloPage({ address }: PageProps) {
  return isGameId(address.page) ? <Opening id={address.page} address={address} /> : null;
}

function Opening<Id extends GameId>({ id, address }: { id: Id; address: Address }) {
  const { value, failed } = useLoaded(async () => {
    const kit = (await GAME_UIS[id]()).default;
    return { kit, opened: await openGame(kit, address) };
  });
  if (failed) return <ProblemPage message={NOT_LOADED} />;
  if (!value) return null;
  const { kit, opened } = value;
  return opened.ok ? <Solo kit={kit} {...opened.value} /> : <ProblemPage message={opened.message} />;
}
