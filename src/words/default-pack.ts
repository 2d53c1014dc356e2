// A game's first screen loads this file, and not the table of all packs in packs.ts.

import { currentLocale } from '../i18n/locale.ts';
import type { PackImport } from './pack-file.ts';

/** What a seed with no pack deals from, in every language, so that it gives everyone the same puzzle. */
export const DEFAULT_PACK = 'starter';

/** Each language's default pack. */
export const LOCAL_PACKS: readonly (readonly [name: string, lang: string, file: PackImport])[] = [
  [DEFAULT_PACK, 'en', () => import('./packs/starter.json')],
  ['spanish', 'es', () => import('./packs/spanish.json')],
  ['french', 'fr', () => import('./packs/french.json')],
  ['german', 'de', () => import('./packs/german.json')],
  ['portuguese', 'pt', () => import('./packs/portuguese.json')],
  ['arabic', 'ar', () => import('./packs/arabic.json')],
];

/** The pack that a front end names where its user has chosen no words. */
export function localPack(locale = currentLocale()): string {
  return LOCAL_PACKS.find(([, lang]) => lang === locale)?.[0] ?? DEFAULT_PACK;
}
