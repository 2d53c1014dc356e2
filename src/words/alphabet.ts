import { ok, type Refusal, type Result, refuse } from '../core/result.ts';
import { msg } from '../i18n/messages.ts';
import { parseLanguage } from './languages.ts';
import { type Alphabet, characters, closestKey, keysNeeded } from './letters.ts';
import { spellingOf } from './spelling.ts';

export { languages, parseLanguage } from './languages.ts';
export { type Alphabet, characters, isLetter, keyLabel, keysFor } from './letters.ts';

export interface AlphabetOptions {
  readonly strict?: boolean | undefined;
  /** A whole list. Never a lone secret, whose odd letters the keys would give away. */
  readonly words?: Iterable<string> | undefined;
}

const MAX_KEYS = 200;
const ALPHABETIC = /^[\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Armn}\p{sc=Geor}\p{sc=Hebr}\p{sc=Arab}]/u;

/** Without `lang`, it is the words that have no keys. */
function unplayable(lang?: string): Refusal {
  const cause = lang
    ? msg('There are no letter keys for the language "{lang}".', { lang })
    : msg('There are no letter keys for these words.');
  return refuse(
    'unplayable-script',
    msg(
      '{cause} Guessing letters needs an alphabet such as Latin, Greek or Cyrillic, not characters that stand for syllables or words. Bingo can play words in any script.',
      { cause },
    ),
  );
}

function charactersIn(words: Iterable<string>): Set<string> {
  const found = new Set<string>();
  for (const word of words) for (const char of characters(word)) found.add(char);
  return found;
}

/** An accented key follows its plain letter, and a foreign one comes last. */
function inOrder(letters: readonly string[], others: readonly string[]): string[] {
  const rank = (key: string) => {
    const at = letters.indexOf(closestKey(key, letters));
    return at < 0 ? letters.length : at;
  };
  return [...letters, ...others.toSorted()].sort((a, b) => rank(a) - rank(b));
}

/** The language's whole alphabet, and any other keys that `words` need. */
export function alphabetOf(language: string, options: AlphabetOptions = {}): Result<Alphabet> {
  const parsed = parseLanguage(language);
  if (!parsed.ok) return parsed;
  const lang = parsed.value;
  const spelling = spellingOf(lang);
  if (!spelling) return unplayable(lang);

  const { strict = false, words = [] } = options;
  const accented = strict ? spelling.accented : [];
  const own = { lang, strict, keys: [...spelling.letters, ...accented] };
  const needed = new Set([...charactersIn(words)].flatMap((char) => keysNeeded(char, own)));
  const foreign = [...needed].filter((key) => !own.keys.includes(key));
  const added = foreign.filter((key) => ALPHABETIC.test(key));
  if (needed.size > 0 && foreign.length === needed.size && added.length === 0) return unplayable();
  if (own.keys.length + added.length > MAX_KEYS) {
    return refuse(
      'too-many-keys',
      msg(
        'These words need more than {max} letter keys. Split the list by language, or turn strict accents off.',
        { max: MAX_KEYS },
      ),
    );
  }
  return ok({ lang, strict, keys: inOrder(spelling.letters, [...accented, ...added]) });
}
