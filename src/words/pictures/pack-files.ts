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
  es: {
    animals: () => import('./packs/es/animals.json'),
    food: () => import('./packs/es/food.json'),
    transport: () => import('./packs/es/transport.json'),
    clothes: () => import('./packs/es/clothes.json'),
    nature: () => import('./packs/es/nature.json'),
    school: () => import('./packs/es/school.json'),
    home: () => import('./packs/es/home.json'),
    garden: () => import('./packs/es/garden.json'),
    pastimes: () => import('./packs/es/pastimes.json'),
    holidays: () => import('./packs/es/holidays.json'),
  },
  fr: {
    animals: () => import('./packs/fr/animals.json'),
    food: () => import('./packs/fr/food.json'),
    transport: () => import('./packs/fr/transport.json'),
    clothes: () => import('./packs/fr/clothes.json'),
    nature: () => import('./packs/fr/nature.json'),
    school: () => import('./packs/fr/school.json'),
    home: () => import('./packs/fr/home.json'),
    garden: () => import('./packs/fr/garden.json'),
    pastimes: () => import('./packs/fr/pastimes.json'),
    holidays: () => import('./packs/fr/holidays.json'),
  },
  de: {
    animals: () => import('./packs/de/animals.json'),
    food: () => import('./packs/de/food.json'),
    transport: () => import('./packs/de/transport.json'),
    clothes: () => import('./packs/de/clothes.json'),
    nature: () => import('./packs/de/nature.json'),
    school: () => import('./packs/de/school.json'),
    home: () => import('./packs/de/home.json'),
    garden: () => import('./packs/de/garden.json'),
    pastimes: () => import('./packs/de/pastimes.json'),
    holidays: () => import('./packs/de/holidays.json'),
  },
  pt: {
    animals: () => import('./packs/pt/animals.json'),
    food: () => import('./packs/pt/food.json'),
    transport: () => import('./packs/pt/transport.json'),
    clothes: () => import('./packs/pt/clothes.json'),
    nature: () => import('./packs/pt/nature.json'),
    school: () => import('./packs/pt/school.json'),
    home: () => import('./packs/pt/home.json'),
    garden: () => import('./packs/pt/garden.json'),
    pastimes: () => import('./packs/pt/pastimes.json'),
    holidays: () => import('./packs/pt/holidays.json'),
  },
  ar: {
    animals: () => import('./packs/ar/animals.json'),
    food: () => import('./packs/ar/food.json'),
    transport: () => import('./packs/ar/transport.json'),
    clothes: () => import('./packs/ar/clothes.json'),
    nature: () => import('./packs/ar/nature.json'),
    school: () => import('./packs/ar/school.json'),
    home: () => import('./packs/ar/home.json'),
    garden: () => import('./packs/ar/garden.json'),
    pastimes: () => import('./packs/ar/pastimes.json'),
    holidays: () => import('./packs/ar/holidays.json'),
  },
};
