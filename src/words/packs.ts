import { ok, type Result, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { anyOf, msg } from '../i18n/messages.ts';
import { DEFAULT_PACK } from './default-pack.ts';
import type { Entry } from './entry.ts';
import { entriesOf, LEVELS, type Level, type Pack, type PackSource, packOf } from './pack-file.ts';

export { LEVELS, type Level } from './pack-file.ts';

export { DEFAULT_PACK };

// Each import is written out, so that bundlers give every pack a file of its own.
const THEMES: readonly PackSource[] = [
  ['animals', msg('Animals'), 'en', () => import('./packs/animals.json')],
  ['food', msg('Food and drink'), 'en', () => import('./packs/food.json')],
  ['nature', msg('Nature and weather'), 'en', () => import('./packs/nature.json')],
  ['home', msg('At home'), 'en', () => import('./packs/home.json')],
  ['school', msg('At school'), 'en', () => import('./packs/school.json')],
  ['sport', msg('Sport and games'), 'en', () => import('./packs/sport.json')],
  ['travel', msg('Travel and transport'), 'en', () => import('./packs/travel.json')],
  ['body', msg('The body'), 'en', () => import('./packs/body.json')],
  ['science', msg('Science and space'), 'en', () => import('./packs/science.json')],
  ['jobs', msg('Jobs'), 'en', () => import('./packs/jobs.json')],
  ['arts', msg('Music and the arts'), 'en', () => import('./packs/arts.json')],
  ['clothes', msg('Clothes'), 'en', () => import('./packs/clothes.json')],
];

const SOURCES: readonly PackSource[] = [
  [DEFAULT_PACK, msg('Starter words'), 'en', () => import('./packs/starter.json')],
  ['english', msg('All English themes'), 'en', ...THEMES.flatMap(([, , , ...files]) => files)],
  ...THEMES,
  ['spanish', msg('Spanish'), 'es', () => import('./packs/spanish.json')],
  ['french', msg('French'), 'fr', () => import('./packs/french.json')],
  ['german', msg('German'), 'de', () => import('./packs/german.json')],
];

export const PACKS: readonly Pack[] = SOURCES.map(packOf);

/** The pack to play when only a language is chosen. */
export function defaultPackFor(lang: string): string | undefined {
  const [language] = lang.trim().toLowerCase().split(/[-_]/);
  return PACKS.find((pack) => pack.lang === language)?.name;
}

/** A picture pack has no levels. They are listed in picture-packs.ts, which a plain game does not load. */
export function isPicturePack(name: string): boolean {
  return name.startsWith('picture-');
}

/** A pack's words at one level, or at all of them. */
export async function loadPack(
  name: string,
  level?: Level,
): Promise<Result<{ words: Entry[]; lang: string }>> {
  const wanted = String(name).trim().toLowerCase();
  const unavailable = refuse(
    'pack-unavailable',
    msg('The pack {name} did not load. Check the connection and reload.', { name: quoted(String(name)) }),
  );
  const sources = isPicturePack(wanted)
    ? (await import('./picture-packs.ts').catch(() => undefined))?.PICTURE_SOURCES
    : SOURCES;
  if (!sources) return unavailable;
  const source = sources.find(([known]) => known === wanted);
  if (!source) {
    const names = sources.map(([known]) => known);
    return refuse(
      'unknown-pack',
      msg('There is no pack called {name}. Choose {names}.', {
        name: quoted(String(name)),
        names: anyOf(names),
      }),
    );
  }
  if (level !== undefined && !LEVELS.includes(level)) {
    return refuse(
      'unknown-level',
      msg('There is no level called {name}. Choose {names}.', {
        name: quoted(String(level)),
        names: anyOf(LEVELS),
      }),
    );
  }
  const [, , lang, ...imports] = source;
  const files = await Promise.all(imports.map((load) => load())).catch(() => undefined);
  if (!files) return unavailable;
  return ok({ words: files.flatMap((file) => entriesOf(file.default, level)), lang });
}
