import { ok, type Result, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { anyOf, type Message, msg, verbatim } from '../i18n/messages.ts';
import { baseLanguage } from '../i18n/supported-locales.ts';
import { LOCAL_PACKS } from './default-pack.ts';
import type { Entry } from './entry.ts';
import { entriesOf, LEVELS, type Level, type Pack, type PackSource, packOf } from './pack-file.ts';

export { LEVELS, type Level } from './pack-file.ts';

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

const LOCAL_TITLES: Readonly<Record<string, Message>> = {
  en: msg('Starter words'),
  es: msg('Spanish'),
  fr: msg('French'),
  de: msg('German'),
  pt: msg('Portuguese'),
  ar: msg('Arabic'),
};

const LOCAL_SOURCES = LOCAL_PACKS.map(
  ([name, lang, file]): PackSource => [name, LOCAL_TITLES[lang] ?? verbatim(name), lang, file],
);

const SOURCES: readonly PackSource[] = [
  ...LOCAL_SOURCES.slice(0, 1),
  ['english', msg('All English themes'), 'en', ...THEMES.flatMap(([, , , ...files]) => files)],
  ...THEMES,
  ...LOCAL_SOURCES.slice(1),
];

export const PACKS: readonly Pack[] = SOURCES.map(packOf);

/** Every pack, with those in the language `locale` first. */
export function packsFor(locale: string): Pack[] {
  return PACKS.toSorted((a, b) => Number(b.lang === locale) - Number(a.lang === locale));
}

/** The pack to play when only a language is chosen. */
export function defaultPackFor(lang: string): string | undefined {
  return PACKS.find((pack) => pack.lang === baseLanguage(lang))?.name;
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
    // The picture packs of other languages would make the message too long to read.
    const names = sources.flatMap(([known, , lang]) => (lang === 'en' || !isPicturePack(known) ? known : []));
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
