import { type Alphabet, characters, keysFor } from '../words/alphabet.ts';
import { defaultPackFor, loadPack, PACKS } from '../words/packs.ts';
import { memoise } from './collections.ts';
import type { SolverOptions } from './solver.ts';
import { type SourceKind, sourceName } from './word-source.ts';

/** A word as the numbers of its keys. What has no key, and so shows from the start, is below zero. */
export type Spelling = readonly number[];

const PLAIN_LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const NOT_ASCII = /[^ -~]/;
const FIRST_LETTER = PLAIN_LETTERS.charCodeAt(0);

/** Words to reason from. */
export class Lexicon {
  readonly kind: SourceKind;
  /** For the `source` of a hint. */
  readonly name: string;
  readonly #words: readonly string[];
  readonly #runs: Readonly<Record<string, string>>;
  readonly #spelled = new Map<string, readonly Spelling[]>();

  /** `runs` holds more words, of the letters a to z: for each length, all of them concatenated. */
  constructor(kind: SourceKind, words: readonly string[], { runs = {}, title = '' } = {}) {
    this.kind = kind;
    this.name = sourceName(kind, title);
    this.#words = words;
    this.#runs = runs;
  }

  /** Whether the secret is known to be among these words. */
  get inPlay(): boolean {
    return this.kind === 'list';
  }

  /** The words that take `length` places, each spelling once. */
  spellings(alphabet: Alphabet, length: number): readonly Spelling[] {
    const name = `${length} ${alphabet.lang} ${alphabet.strict} ${alphabet.keys.join('')}`;
    return memoise(this.#spelled, name, () => this.#spell(alphabet, length));
  }

  #spell(alphabet: Alphabet, length: number): Spelling[] {
    const spell = speller(alphabet);
    const run = this.#runs[length] ?? '';
    const distinct = new Map<string, Spelling>();
    // Only outside ASCII can a character take more or less than one place.
    const isAllAscii = !NOT_ASCII.test(this.#words.join(''));
    for (const word of this.#words.filter(
      (one) => one.length === length || (!isAllAscii && NOT_ASCII.test(one)),
    )) {
      const spelling = spell(word);
      if (spelling.length !== length) continue;
      if (run && isInRun(spelling.map((key) => alphabet.keys[key] ?? ' ').join(''), run)) continue;
      distinct.set(String.fromCharCode.apply(null, spelling as number[]), spelling);
    }

    const spellings = [...distinct.values()];
    const keys = spell(PLAIN_LETTERS);
    for (let start = 0; start < run.length; start += length) {
      const spelling = new Array<number>(length);
      for (let place = 0; place < length; place++)
        spelling[place] = keys[run.charCodeAt(start + place) - FIRST_LETTER] as number;
      spellings.push(spelling);
    }
    return spellings;
  }
}

function isInRun(word: string, run: string): boolean {
  let start = run.indexOf(word);
  while (start > 0 && start % word.length !== 0) start = run.indexOf(word, start + 1);
  return start >= 0;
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
    const list = words.map((entry) => (typeof entry === 'string' ? entry : entry.word));
    this.#list = list.length > 0 ? new Lexicon('list', list) : undefined;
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
