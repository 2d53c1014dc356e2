import { ok, type Result, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { msg } from '../i18n/messages.ts';
import { LANGUAGES } from './language-data.generated.ts';

/** Every code that `parseLanguage` can give, those that only bingo can play included. */
export function languages(): string[] {
  return LANGUAGES.split(' ');
}

/** The code that names a tag's alphabet: "es" for es-MX, "sr-Latn" for sr_latn_RS. */
export function parseLanguage(text: string): Result<string> {
  const tag = /^([a-z]{2,3})(?:[-_]([a-z])([a-z]{3}))?(?:[-_.@][a-z\d]{1,8}){0,5}$/;
  const [, lang = '', initial = '', rest = ''] = tag.exec(text.trim().toLowerCase()) ?? [];
  const withScript = `${lang}-${initial.toUpperCase()}${rest}`;
  const code = [withScript, lang].find((candidate) => languages().includes(candidate));
  if (code) return ok(code);
  return refuse(
    'unknown-language',
    msg('{code} is not a language code that Parlour knows. Use one such as en, es, fr, de or sr-Latn.', {
      code: quoted(text),
    }),
  );
}
