import { type Alphabet, characters, keysFor } from '../words/alphabet.ts';
import type { Entry } from '../words/entry.ts';
import { defaultPackFor, loadPack, PACKS } from '../words/packs.ts';
import { memoise } from './collections.ts';
import type { SolverOptions } from './solver.ts';
import { type SourceKind, sourceName } from './word-source.ts';

/** A word as the numbers of its keys. What has no key, and so shows from the start, is below zero. */
export type Spelling = readonly number[];

const PLAIN_LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const NOT_PLAIN = /[^a-z]/;
const NOT_ASCII = /[^ -~]/;
/** The character code of key 0 in a packed word. */
export const FIRST_KEY = PLAIN_LETTERS.charCodeAt(0);

/** A spelling as a string, with a character for each place. A lower-case English word is its own packed form. */
export function pack(spelling: Spelling): string {
  return String.fromCharCode(...spelling.map((key) => FIRST_KEY + key));
}

const isText = (word: string | Entry): word is string => typeof word === 'string';

/** Words to reason from. */
export class Lexicon {
  readonly kind: SourceKind;
  /** For the `source` of a hint. */
  readonly name: string;
  readonly #words: readonly string[];
  readonly #runs: Readonly<Record<string, string>>;
  readonly #packed = new Map<string, readonly string[]>();
  readonly #unpacked = new Map<readonly string[], readonly Spelling[]>();

  /** `runs` holds more words, of the letters a to z: for each length, all of them concatenated. */
  constructor(kind: SourceKind, words: readonly (string | Entry)[], { runs = {}, title = '' } = {}) {
    this.kind = kind;
    this.name = sourceName(kind, title);
    this.#words = words.every(isText)
      ? words.slice()
      : words.map((word) => (isText(word) ? word : word.word));
    this.#runs = runs;
  }

  /** Whether the secret is known to be among these words. */
  get inPlay(): boolean {
    return this.kind === 'list';
  }

  /** The words that take `length` places, packed, and each spelling once. */
  packedWords(alphabet: Alphabet, length: number): readonly string[] {
    const name = `${length} ${alphabet.lang} ${alphabet.strict} ${alphabet.keys.join('')}`;
    return memoise(this.#packed, name, () => this.#pack(alphabet, length));
  }

  /** The same words as numbers. Whatever has no key is -1. */
  spellings(alphabet: Alphabet, length: number): readonly Spelling[] {
    const words = this.packedWords(alphabet, length);
    const unpack = (word: string) => {
      const spelling: number[] = [];
      for (let place = 0; place < length; place++) {
        const key = word.charCodeAt(place) - FIRST_KEY;
        spelling.push(key >= 0 && key < alphabet.keys.length ? key : -1);
      }
      return spelling;
    };
    return memoise(this.#unpacked, words, () => words.map(unpack));
  }

  #pack(alphabet: Alphabet, length: number): string[] {
    const spell = speller(alphabet);
    const arePlainPacked = pack(spell(PLAIN_LETTERS)) === PLAIN_LETTERS;
    const packAll = (words: string[]) =>
      arePlainPacked && !NOT_PLAIN.test(words.join(''))
        ? words
        : words
            .map((word) => (arePlainPacked && !NOT_PLAIN.test(word) ? word : pack(spell(word))))
            .filter((word) => word.length === length);
    // A regular expression filters a long list far sooner than a function that is not yet compiled.
    // It keeps any word that is not ASCII, because a character there may take more or less than one place.
    const mayFit = new RegExp(`^(?:.{${length}}$|[ -~]*[^ -~])`);
    const listed = new Set(packAll(this.#words.filter(mayFit.test, mayFit)));
    const inRun = packAll(this.#runs[length]?.match(new RegExp(`.{${length}}`, 'g')) ?? []);
    inRun.forEach(listed.delete, listed);
    return [...listed].concat(inRun);
  }
}

export function speller(alphabet: Alphabet): (text: string) => Spelling {
  const known = new Map<string, Spelling>();
  const numbersOf = (character: string) => {
    const keys = alphabet.keys.includes(character) ? [character] : keysFor(character, alphabet);
    const numbers = keys.map((key) => alphabet.keys.indexOf(key));
    known.set(
      character,
      numbers.length > 0 ? numbers : [-(character.toLowerCase().codePointAt(0) as number)],
    );
    return known.get(character) as Spelling;
  };
  const ascii: (number | undefined)[] = new Array(128).fill(undefined);
  return (text) => {
    const spelling: number[] = [];
    if (!NOT_ASCII.test(text)) {
      for (let place = 0; place < text.length; place++) {
        const code = text.charCodeAt(place);
        ascii[code] ??= numbersOf(text.charAt(place))[0];
        spelling.push(ascii[code] as number);
      }
      return spelling;
    }
    for (const character of characters(text)) {
      for (const number of known.get(character) ?? numbersOf(character)) spelling.push(number);
    }
    return spelling;
  };
}

/** The list in play, and as a fallback the language's own words, which load only if they are needed. */
export class Vocabulary {
  readonly #list: Lexicon | undefined;
  readonly #languages = new Map<string, Lexicon>();

  constructor({ words = [] }: SolverOptions) {
    this.#list = words.length > 0 ? new Lexicon('list', words) : undefined;
  }

  /** The most specific first. */
  async *lexicons(lang: string): AsyncGenerator<Lexicon> {
    if (this.#list) yield this.#list;
    const pack = PACKS.find(({ name }) => name === defaultPackFor(lang));
    if (!pack) return;
    const lexicon =
      this.#languages.get(pack.lang) ??
      (pack.lang === 'en'
        ? new Lexicon('dictionary', await packWords('starter', 'english'), { runs: await dictionary() })
        : new Lexicon('pack', await packWords(pack.name), { title: pack.title.message }));
    this.#languages.set(pack.lang, lexicon);
    yield lexicon;
  }
}

async function dictionary(): Promise<Record<string, string>> {
  return (await import('./dictionary.generated.json')).default;
}

async function packWords(...names: string[]): Promise<string[]> {
  const packs = await Promise.all(names.map((name) => loadPack(name)));
  return packs.flatMap((pack) => {
    if (!pack.ok) throw new Error(pack.message);
    return pack.value.words.map(({ word }) => word);
  });
}
