import { TEMPLATE_LOCALE, toTemplate } from './compile.ts';
import { formatList, type ListType } from './format.ts';
import { currentLocale, translationOf } from './locale.ts';
import { render } from './render.ts';
import type { Token } from './template.ts';

// `source` is always a string literal: an English ICU message, which `npm run messages` collects into
// the catalogue. `context` separates two meanings of the same English text.

/** Text that is not yet in the reader's language. It is plain JSON, so it can be sent to another device. */
export interface Message {
  /** The English text. In the browser app, a message made on the device is already translated. */
  readonly message: string;
  /** Finds the translations. It changes when the text is reworded, so programs must not match on it. */
  readonly key?: string | undefined;
  readonly params?: Params | undefined;
}

interface ListParam {
  readonly items: readonly (string | number | Message)[];
  readonly type: ListType;
}

export type Param = string | number | boolean | Message | ListParam;
export type Params = Readonly<Record<string, Param>>;

/** A parameter that reads "a, b and c". */
export function allOf(items: ListParam['items']): ListParam {
  return { items, type: 'conjunction' };
}

/** A parameter that reads "a, b or c". */
export function anyOf(items: ListParam['items']): ListParam {
  return { items, type: 'disjunction' };
}

function toText(
  tokens: readonly Token[],
  params: Params,
  locale: string,
  nestedText: (nested: Message) => string,
): string {
  const textOf = (value: Param): string => {
    if (typeof value !== 'object') return String(value);
    return 'items' in value ? formatList(value.items.map(textOf), value.type, locale) : nestedText(value);
  };
  return render(tokens, params, locale).map(textOf).join('');
}

function lookUp(source: string, context?: string): [tokens: readonly Token[], locale: string] {
  const [key, tokens] = toTemplate(source, context);
  const translation = translationOf(key);
  return translation ? [translation, currentLocale()] : [tokens, TEMPLATE_LOCALE];
}

/** Text in the interface's language, to be shown now. Never store, send or compare it. */
export function t(source: string, params: Params = {}, context?: string): string {
  const [tokens, locale] = lookUp(source, context);
  return toText(tokens, params, locale, localize);
}

/** Like `t`, for a sentence with elements in it: it gives the text and the values, in order. */
export function tParts<Value>(
  source: string,
  params: Readonly<Record<string, Value>>,
  context?: string,
): (string | Value)[] {
  const [tokens, locale] = lookUp(source, context);
  return render(tokens, params, locale);
}

/** Text for later or for elsewhere: a constant, a refusal, a message to another device. */
export function msg(source: string, params?: Params, context?: string): Message {
  const [key, tokens] = toTemplate(source, context);
  const message = toText(tokens, params ?? {}, TEMPLATE_LOCALE, (nested) => nested.message);
  return params ? { message, key, params } : { message, key };
}

/** A message, or a refusal's reason, in the interface's language. */
export function localize({ message, key, params = {} }: Message): string {
  const translation = translationOf(key);
  return translation ? toText(translation, params, currentLocale(), localize) : message;
}

/** Users' own text, or a library's, where a `Message` is required. It is not translated. */
export function verbatim(text: string): Message {
  return { message: text };
}
