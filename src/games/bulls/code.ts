import { ok, type Result, refuse } from '../../core/result.ts';
import { counted, quoted } from '../../core/text.ts';
import { characters, keysFor } from '../../words/alphabet.ts';

/** What makes a run of symbols a code. A language is set in the word game only. */
export interface CodeRules {
  readonly length: number;
  readonly symbols: readonly string[];
  readonly repeats: boolean;
  readonly lang: string | null;
  readonly strict: boolean;
}

/** The symbols that one typed character stands for: none if it is foreign. */
export function symbolsFor(
  character: string,
  { symbols, lang, strict }: Omit<CodeRules, 'length'>,
): string[] {
  if (symbols.includes(character)) return [character];
  if (lang !== null) return keysFor(character, { lang, strict, keys: symbols });
  return symbols.filter((symbol) => symbol.toLowerCase() === character.toLowerCase());
}

export function firstRepeat(symbols: readonly string[]): string | undefined {
  return symbols.find((symbol, place) => symbols.indexOf(symbol) < place);
}

export function symbolName({ symbols, lang }: Pick<CodeRules, 'symbols' | 'lang'>): string {
  if (lang !== null) return 'letter';
  return symbols.every((symbol) => /^[0-9]$/.test(symbol)) ? 'digit' : 'symbol';
}

/** Reads a guess or a secret as its symbols. */
export function readCode(text: string, rules: CodeRules): Result<string[]> {
  const name = symbolName(rules);
  const code: string[] = [];
  for (const character of characters(text)) {
    const symbols = symbolsFor(character, rules);
    if (symbols.length === 0) {
      const allowed = rules.lang === null ? `one of ${rules.symbols.join('')}` : 'a letter of this alphabet';
      return refuse('foreign-symbol', `${quoted(character)} is not ${allowed}.`);
    }
    code.push(...symbols);
  }
  if (code.length !== rules.length) {
    return refuse('wrong-length', `It takes ${counted(rules.length, name)}, not ${code.length}.`);
  }
  const repeat = rules.repeats ? undefined : firstRepeat(code);
  if (repeat === undefined) return ok(code);
  const remedy = rules.lang === null ? ' The "repeats" setting allows that.' : '';
  return refuse('repeated-symbol', `${quoted(repeat)} is there twice, and no ${name} may repeat.${remedy}`);
}
