type PartImport = () => Promise<{ default: string[][] }>;

/** A year of words in each language but English. Each import is written out, so that bundlers give it a file. */
export const OTHER_PARTS: Readonly<Record<string, readonly PartImport[]>> = {
  es: [
    () => import('./words/es/01.json'),
    () => import('./words/es/02.json'),
    () => import('./words/es/03.json'),
    () => import('./words/es/04.json'),
    () => import('./words/es/05.json'),
    () => import('./words/es/06.json'),
  ],
  fr: [
    () => import('./words/fr/01.json'),
    () => import('./words/fr/02.json'),
    () => import('./words/fr/03.json'),
    () => import('./words/fr/04.json'),
    () => import('./words/fr/05.json'),
    () => import('./words/fr/06.json'),
  ],
  de: [
    () => import('./words/de/01.json'),
    () => import('./words/de/02.json'),
    () => import('./words/de/03.json'),
    () => import('./words/de/04.json'),
    () => import('./words/de/05.json'),
    () => import('./words/de/06.json'),
  ],
  pt: [
    () => import('./words/pt/01.json'),
    () => import('./words/pt/02.json'),
    () => import('./words/pt/03.json'),
    () => import('./words/pt/04.json'),
    () => import('./words/pt/05.json'),
    () => import('./words/pt/06.json'),
  ],
  ar: [
    () => import('./words/ar/01.json'),
    () => import('./words/ar/02.json'),
    () => import('./words/ar/03.json'),
    () => import('./words/ar/04.json'),
    () => import('./words/ar/05.json'),
    () => import('./words/ar/06.json'),
  ],
};
