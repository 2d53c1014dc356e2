import { baseLanguage } from '../i18n/supported-locales.ts';

/** Reads a tag such as `pt-br`, or a POSIX name such as `pt_BR.UTF-8`, as `pt-BR`. `C` is English. */
export function parseLocale(name: string): string | undefined {
  const [bare = ''] = name.trim().split(/[.@]/);
  if (bare === 'C' || bare === 'POSIX') return 'en';
  if (bare.length > 35 || !/^[a-z]{2,3}([-_][a-z\d]{1,8})*$/i.test(bare)) return undefined;
  const language = baseLanguage(bare);
  const subtags = bare.toUpperCase().split(/[-_]/).slice(1, 3);
  const region = subtags.find((subtag) => /^([A-Z]{2}|\d{3})$/.test(subtag));
  return region ? `${language}-${region}` : language;
}

/** The system's languages, most wanted first, by the rules of GNU gettext. */
export function systemLocales(env = process.env, platform = process.platform): string[] {
  const name = env.LC_ALL || env.LC_MESSAGES || env.LANG;
  // Only Windows has no variables for this. Asking Intl is slow, so other systems do not.
  if (!name) return platform === 'win32' ? [new Intl.DateTimeFormat().resolvedOptions().locale] : [];
  if (/^(C|POSIX)(\.|$)/.test(name)) return [];
  return [...(env.LANGUAGE?.split(':') ?? []), name].flatMap((each) => parseLocale(each) ?? []);
}
