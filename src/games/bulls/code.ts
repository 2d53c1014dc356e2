import { asciiDigits } from '../../core/digits.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { quoted } from '../../core/text.ts';
import { msg } from '../../i18n/messages.ts';
import { characters, keysFor } from '../../words/letters.ts';

/** Which sequences of symbols are valid codes. A language is set in the word game only. */
export interface CodeRules {
  readonly length: number;
  readonly symbols: readonly string[];
  readonly repeats: boolean;
  readonly lang: string | null;
  readonly strict: boolean;
}

/** The symbols that one key press stands for: none if it is not allowed. The Arabic lam-alef key types two letters. */
export function symbolsFor(
  character: string,
  { symbols, lang, strict }: Omit<CodeRules, 'length'>,
): string[] {
  if (symbols.includes(character)) return [character];
  if (lang !== null)
    return characters(character).flatMap((part) => keysFor(part, { lang, strict, keys: symbols }));
  const sameLetter = symbols.filter((symbol) => symbol.toLowerCase() === character.toLowerCase());
  if (sameLetter.length > 0) return sameLetter;
  return symbols.filter((symbol) => asciiDigits(symbol) === asciiDigits(character)).slice(0, 1);
}

export function firstRepeat(symbols: readonly string[]): string | undefined {
  return symbols.find((symbol, place) => symbols.indexOf(symbol) < place);
}

export function symbolKind({
  symbols,
  lang,
}: Pick<CodeRules, 'symbols' | 'lang'>): 'letter' | 'digit' | 'symbol' {
  if (lang !== null) return 'letter';
  return symbols.every((symbol) => /^[0-9]$/.test(symbol)) ? 'digit' : 'symbol';
}

/** Reads a guess or a secret as its symbols. */
export function readCode(text: string, rules: CodeRules): Result<string[]> {
  const kind = symbolKind(rules);
  const code: string[] = [];
  for (const character of characters(text)) {
    const symbols = symbolsFor(character, rules);
    if (symbols.length === 0) {
      const typed = quoted(character);
      return refuse(
        'foreign-symbol',
        kind === 'letter'
          ? msg('{typed} is not a letter of this alphabet.', { typed })
          : msg('{typed} is not one of {symbols}.', { typed, symbols: rules.symbols.join('') }),
      );
    }
    code.push(...symbols);
  }
  if (code.length !== rules.length) {
    return refuse(
      'wrong-length',
      msg(
        '{kind, select, letter {It takes {length} letters, not {given}.} digit {It takes {length} digits, not {given}.} other {It takes {length} symbols, not {given}.}}',
        { kind, length: rules.length, given: code.length },
      ),
    );
  }
  const repeat = rules.repeats ? undefined : firstRepeat(code);
  if (repeat === undefined) return ok(code);
  return refuse(
    'repeated-symbol',
    msg(
      '{kind, select, letter {{repeat} is there twice, and no letter may repeat.} digit {{repeat} is there twice, and no digit may repeat. The "repeats" setting allows that.} other {{repeat} is there twice, and no symbol may repeat. The "repeats" setting allows that.}}',
      { kind, repeat: quoted(repeat) },
    ),
  );
}
