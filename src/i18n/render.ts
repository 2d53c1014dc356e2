import { isolate } from './direction.ts';
import { formatNumber } from './format.ts';
import type { Token } from './template.ts';

const pluralRules: Record<string, Intl.PluralRules> = {};

function pluralCategory(count: number, icuType: string, locale: string): string {
  const type = icuType === 'plural' ? 'cardinal' : 'ordinal';
  pluralRules[locale + type] ??= new Intl.PluralRules(locale, { type });
  return pluralRules[locale + type]?.select(count) ?? 'other';
}

/**
 * Resolves plurals, selects and numbers, and leaves other values as they are.
 * It reads Lingui's compiled form, in a fifth of the bytes of Lingui's runtime.
 */
export function render<Value>(
  tokens: readonly Token[],
  params: Readonly<Record<string, Value>>,
  locale: string,
  count?: number,
): (string | Value)[] {
  return tokens.flatMap((token): (string | Value)[] => {
    if (token === '#' && count !== undefined) return [formatNumber(count, undefined, locale)];
    if (typeof token === 'string') return [token];
    const [name, type, cases] = token;
    const value = params[name] as Value;
    if (!type) return isolate(value, locale);
    if (!cases) return [formatNumber(Number(value), undefined, locale)];
    const exact = Object.hasOwn(cases, String(value)) ? cases[String(value)] : undefined;
    if (type === 'select') return render(exact ?? cases.other ?? [], params, locale, count);
    const chosen = exact ?? cases[pluralCategory(Number(value), type, locale)] ?? cases.other;
    return render(chosen ?? [], params, locale, Number(value));
  });
}
