import type { ComponentType } from 'preact';
import { isGameId } from '../games/catalogue.ts';
import type { PageProps } from './address.ts';
import { GAME_UIS } from './boards/game-uis.ts';

type PageImport = () => Promise<{ default: ComponentType<PageProps> }>;

/** Every page but the games' own. Each loads when it is first visited. */
const PAGES: Readonly<Record<string, PageImport>> = {
  '': () => import('./home/home-page.tsx'),
  lists: () => import('./lists/lists-page.tsx'),
  host: () => import('./rooms/host/host-page.tsx'),
  join: () => import('./rooms/join/join-page.tsx'),
  caller: () => import('./bingo/caller/caller-page.tsx'),
  programmes: () => import('./bingo/programme/programmes-page.tsx'),
  audience: () => import('./bingo/audience/audience-page.tsx'),
  cards: () => import('./bingo/cards/cards-page.tsx'),
  music: () => import('./bingo/music/music-page.tsx'),
  guess: () => import('./coach/guess-page.tsx'),
  daily: () => import('./daily/daily-page.tsx'),
  homework: () => import('./homework/homework-page.tsx'),
  classes: () => import('./classes/classes-page.tsx'),
  progress: () => import('./progress/progress-page.tsx'),
};

export function pageAt(name: string): PageImport | undefined {
  if (!isGameId(name)) return Object.hasOwn(PAGES, name) ? PAGES[name] : undefined;
  // Asking for the game beside its page saves a round trip.
  return async () => (await Promise.all([import('./solo/solo-page.tsx'), GAME_UIS[name]()]))[0];
}
