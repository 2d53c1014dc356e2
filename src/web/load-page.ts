import type { ComponentType } from 'preact';
import { isGameId } from '../games/catalogue.ts';
import type { PageProps } from './address.ts';
import { GAME_UIS } from './boards/game-uis.ts';

/**
 * The page with this name, or null. Only first screens are named here: each `import()` carries the list of
 * its page's files, and the lists of all the other pages would add to every first load.
 */
export async function loadPage(name: string): Promise<{ default: ComponentType<PageProps> } | null> {
  // Asking for the game beside its page saves a round trip.
  if (isGameId(name)) return (await Promise.all([import('./solo/solo-page.tsx'), GAME_UIS[name]()]))[0];
  if (name === '') return import('./home/home-page.tsx');
  if (name === 'join') return import('./rooms/join/join-page.tsx');
  return (await import('./routes.ts')).pageAt(name)?.() ?? null;
}
