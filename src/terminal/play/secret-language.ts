import { isRightToLeft } from '../../i18n/direction.ts';
import { currentLocale } from '../../i18n/locale.ts';
import type { RuleFlags } from './settings.ts';

/** Takes a secret word of one's own to be in the interface's language, unless a flag or its script says otherwise. */
export function withSecretLanguage(rules: RuleFlags): RuleFlags {
  const { word, secret, lang, symbols, preset } = rules;
  const isCode = symbols !== undefined || preset !== undefined || /\p{N}/u.test(String(secret));
  const text = word ?? (isCode ? undefined : secret);
  const locale = currentLocale();
  if (locale === 'en' || lang !== undefined || typeof text !== 'string') return rules;
  const isInScript = (isRightToLeft(locale) ? /\p{sc=Arabic}/u : /\p{sc=Latin}/u).test(text);
  return isInScript ? { ...rules, lang: locale } : rules;
}
