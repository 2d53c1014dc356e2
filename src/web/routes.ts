import type { ComponentType } from 'preact';
import type { PageProps } from './address.ts';
import './all-alphabets.ts';

type PageImport = () => Promise<{ default: ComponentType<PageProps> }>;

/** Every page but those in load-page.ts. Each loads when it is first visited. */
const PAGES: Readonly<Record<string, PageImport>> = {
  lists: () => import('./lists/lists-page.tsx'),
  host: () => import('./rooms/host/host-page.tsx'),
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
  return Object.hasOwn(PAGES, name) ? PAGES[name] : undefined;
}
