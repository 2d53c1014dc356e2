// The browser app is bundled once, with a marker in place of each message. A marker is a call of an unknown
// function, which the minifier leaves alone. These functions then put text in the markers' places.
import { keyOf, translatorFor } from './catalogue.mjs';

const FUNCTION = '__message__';
const MARKER = /__message__\(["'`]([^"'`]*)["'`]\)/g;
/** The key of the marker that stands for the language's own tag. */
const LOCALE_KEY = 'locale tag';

const markedMessages = new Map();

export const LOCALE_MARKER = `/* @__PURE__ */ ${FUNCTION}("${LOCALE_KEY}")`;

export function markerFor({ source, context }) {
  const key = keyOf({ source, context });
  markedMessages.set(key, { source, context });
  return `/* @__PURE__ */ ${FUNCTION}("${key}")`;
}

export const hasMarkers = (code) => code.includes(`${FUNCTION}(`);

/** Source text for a value, quoted as the minifier quotes, so that it compresses with the code around it. */
function literal(value) {
  if (typeof value === 'string') return `\`${value.replace(/[`\\]|\$(?=\{)/g, '\\$&')}\``;
  if (Array.isArray(value)) return `[${value.map(literal)}]`;
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{${fields.map(([name, field]) => `${/^\w+$/.test(name) ? name : JSON.stringify(name)}:${literal(field)}`)}}`;
}

/** Gives a function from a marker's key to its source text: a string, or tokens if it has placeholders. */
function literalsFor(locale) {
  const translate = translatorFor(locale);
  return (key) => {
    if (key === LOCALE_KEY) return literal(locale);
    const tokens = translate(markedMessages.get(key));
    return literal(tokens.every((token) => typeof token === 'string') ? tokens.join('') : tokens);
  };
}

/** Gives a function that turns marked code into the code for one language. */
export function markerReplacer(locale) {
  const literalFor = literalsFor(locale);
  return (code) => code.replace(MARKER, (_marker, key) => literalFor(key));
}

/**
 * Gives a function that makes marked code run as it is, by defining the markers' function for all of `locales`.
 * `localeExpression` is the source text that names the language at run time.
 */
export function markerDefiner(locales, localeExpression) {
  const literals = locales.map(literalsFor);
  return (code) => {
    const keys = new Set([...code.matchAll(MARKER)].map(([, key]) => key));
    const rows = [...keys].map((key) => `"${key}":[${literals.map((literalFor) => literalFor(key))}]`);
    const column = `${JSON.stringify(locales)}.indexOf(${localeExpression})`;
    return `const ${FUNCTION}=((rows,column)=>key=>rows[key][column])({${rows}},${column});${code}`;
  };
}
