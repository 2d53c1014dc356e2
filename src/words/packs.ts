import { ok, type Result, refuse } from '../core/result.ts';
import { listed, quoted } from '../core/text.ts';
import type { Entry } from './entry.ts';
import { entriesOf, LEVELS, type Level, type PackFile } from './pack-file.ts';

export { LEVELS, type Level } from './pack-file.ts';

export interface Pack {
  readonly name: string;
  readonly title: string;
  readonly lang: string;
}

type PackImport = () => Promise<{ default: PackFile }>;
type Source = readonly [name: string, title: string, lang: string, ...files: PackImport[]];

export const DEFAULT_PACK = 'starter';

// Each import is written out, so that bundlers give every pack a file of its own.
const THEMES: readonly Source[] = [
  ['animals', 'Animals', 'en', () => import('./packs/animals.json')],
  ['food', 'Food and drink', 'en', () => import('./packs/food.json')],
  ['nature', 'Nature and weather', 'en', () => import('./packs/nature.json')],
  ['home', 'At home', 'en', () => import('./packs/home.json')],
  ['school', 'At school', 'en', () => import('./packs/school.json')],
  ['sport', 'Sport and games', 'en', () => import('./packs/sport.json')],
  ['travel', 'Travel and transport', 'en', () => import('./packs/travel.json')],
  ['body', 'The body', 'en', () => import('./packs/body.json')],
  ['science', 'Science and space', 'en', () => import('./packs/science.json')],
  ['jobs', 'Jobs', 'en', () => import('./packs/jobs.json')],
  ['arts', 'Music and the arts', 'en', () => import('./packs/arts.json')],
  ['clothes', 'Clothes', 'en', () => import('./packs/clothes.json')],
];

const SOURCES: readonly Source[] = [
  [DEFAULT_PACK, 'Starter words', 'en', () => import('./packs/starter.json')],
  ['english', 'All English themes', 'en', ...THEMES.flatMap(([, , , ...files]) => files)],
  ...THEMES,
  ['spanish', 'Spanish', 'es', () => import('./packs/spanish.json')],
  ['french', 'French', 'fr', () => import('./packs/french.json')],
  ['german', 'German', 'de', () => import('./packs/german.json')],
];

export const PACKS: readonly Pack[] = SOURCES.map(([name, title, lang]) => ({ name, title, lang }));

/** The pack to play when only a language is chosen. */
export function defaultPackFor(lang: string): string | undefined {
  const [language] = lang.trim().toLowerCase().split(/[-_]/);
  return PACKS.find((pack) => pack.lang === language)?.name;
}

/** A pack's words at one level, or at all of them. */
export async function loadPack(
  name: string,
  level?: Level,
): Promise<Result<{ words: Entry[]; lang: string }>> {
  const source = SOURCES.find(([known]) => known === String(name).trim().toLowerCase());
  if (!source) {
    const names = PACKS.map((pack) => pack.name);
    return refuse(
      'unknown-pack',
      `There is no pack called ${quoted(String(name))}. Choose ${listed(names, 'or')}.`,
    );
  }
  if (level !== undefined && !LEVELS.includes(level)) {
    return refuse(
      'unknown-level',
      `There is no level called ${quoted(String(level))}. Choose ${listed(LEVELS, 'or')}.`,
    );
  }
  const [, , lang, ...imports] = source;
  const files = await Promise.all(imports.map((load) => load())).catch(() => undefined);
  if (!files) {
    return refuse(
      'pack-unavailable',
      `The pack ${quoted(name)} did not load. Check the connection and reload.`,
    );
  }
  return ok({ words: files.flatMap((file) => entriesOf(file.default, level)), lang });
}
