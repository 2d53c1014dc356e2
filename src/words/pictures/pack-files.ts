import type { PackImport } from '../pack-file.ts';

// Each import is written out, so that bundlers give every pack a file of its own.
const ENGLISH = {
  animals: () => import('./packs/animals.json'),
  food: () => import('./packs/food.json'),
  transport: () => import('./packs/transport.json'),
  clothes: () => import('./packs/clothes.json'),
  nature: () => import('./packs/nature.json'),
  school: () => import('./packs/school.json'),
  home: () => import('./packs/home.json'),
  garden: () => import('./packs/garden.json'),
  pastimes: () => import('./packs/pastimes.json'),
  holidays: () => import('./packs/holidays.json'),
};

export type PictureTheme = keyof typeof ENGLISH;

/** By language, and then by theme. */
export const PICTURE_PACK_FILES: Readonly<Record<string, Readonly<Record<PictureTheme, PackImport>>>> = {
  en: ENGLISH,
};
