import * as v from 'valibot';
import { ok, type Result, refuse } from '../core/result.ts';
import { quoted } from '../core/text.ts';
import { issueText, NOT_AN_OBJECT, oneOf, validate } from '../core/validate.ts';
import { msg } from '../i18n/messages.ts';
import { DEFAULT_PACK } from '../words/default-pack.ts';
import { parseLanguage } from '../words/languages.ts';
import { defaultPackFor, LEVELS, type Level, loadPack } from '../words/packs.ts';
import { CATALOGUE, type GameId } from './catalogue.ts';

/** Options that name a built-in pack in place of `words`. */
export interface PackOptions {
  readonly pack?: string | undefined;
  readonly level?: Level | undefined;
}

const schema = v.looseObject(
  {
    pack: v.optional(v.string(issueText(msg('The pack must be a name.')))),
    level: v.optional(oneOf(msg('The level'), LEVELS)),
    lang: v.optional(v.string(issueText(msg('The language must be text.')))),
  },
  issueText(NOT_AN_OBJECT),
);

/** Options that already say what is to be guessed or called. */
const OWN_SOURCES = ['words', 'word', 'secret', 'symbols', 'balls', 'card'];

/**
 * Turns `pack` and `level` into `words` and `lang`, loading the pack only now. With no other source,
 * a language or level alone picks a pack, and so does a game that cannot do without words.
 */
export async function withPack(game: GameId, input: unknown): Promise<Result<Record<string, unknown>>> {
  const parsed = validate(schema, input, 'bad-option');
  if (!parsed.ok) return parsed;
  const { pack, level, ...options } = parsed.value;
  const named = pack !== undefined || level !== undefined;
  const source = OWN_SOURCES.find((name) => options[name] !== undefined);
  if (source) {
    return named
      ? refuse(
          'bad-option',
          msg('Choose a pack and level, or {option}, not both.', { option: quoted(source) }),
        )
      : ok(options);
  }
  if (!named && options.lang === undefined && !CATALOGUE[game].needsWords) return ok(options);

  const lang = parseLanguage(options.lang ?? 'en');
  if (!lang.ok) return lang;
  const name = pack ?? (options.lang === undefined ? DEFAULT_PACK : defaultPackFor(lang.value));
  if (name === undefined) {
    return refuse(
      'no-words',
      msg('No built-in pack is in the language {lang}. Give a list of your own.', {
        lang: quoted(lang.value),
      }),
    );
  }
  const loaded = await loadPack(name, level);
  return loaded.ok
    ? ok({ ...options, words: loaded.value.words, lang: options.lang ?? loaded.value.lang })
    : loaded;
}
