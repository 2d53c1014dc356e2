// Compares a translation with its English message.
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

const NUMERIC = ['number', 'plural', 'selectordinal'];
/** Categories that only fractions or millions reach may fall back to `other`. */
const COUNTS = Array.from({ length: 201 }, (_, count) => count);

function placeholdersIn(tokens) {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [name, type, { offset, ...cases } = {}] = token;
    return [{ name, type, cases }, ...Object.values(cases).flatMap(placeholdersIn)];
  });
}

function missingCategories({ type, cases }, locale) {
  const rules = new Intl.PluralRules(locale, { type: type === 'plural' ? 'cardinal' : 'ordinal' });
  const needed = COUNTS.flatMap((count) => (count in cases ? [] : rules.select(count)));
  return [...new Set([...needed, 'other'])].filter((category) => !(category in cases));
}

function faultsOf(placeholder, english, locale) {
  const { name, type, cases } = placeholder;
  const originals = english.filter((original) => original.name === name);
  if (originals.length === 0) return [`{${name}} is not in the English`];
  if (type === 'select') {
    const known = originals.flatMap((original) => Object.keys(original.cases));
    const unknown = Object.keys(cases).filter((each) => !known.includes(each));
    return unknown.map((each) => `{${name}} is never "${each}"`);
  }
  if (!type) return originals.every((each) => each.type === 'select') ? [`{${name}} must be a select`] : [];
  if (!NUMERIC.includes(type)) return [`{${name}} has the unsupported type "${type}"`];
  if (!originals.some((each) => NUMERIC.includes(each.type))) return [`{${name}} is not a number`];
  if (type === 'number') return [];
  return missingCategories(placeholder, locale).map((category) => `{${name}} lacks the form "${category}"`);
}

/** What is wrong with `translation`, as phrases. */
export function compareTranslation(source, translation, locale) {
  if (!translation) return ['it is not translated'];
  let translated;
  try {
    translated = placeholdersIn(compileMessageOrThrow(translation));
  } catch (error) {
    return [`it is not a valid ICU message: ${error.message.split('\n')[0]}`];
  }
  const english = placeholdersIn(compileMessageOrThrow(source));
  const casesOf = (name) => translated.flatMap((each) => (each.name === name ? Object.keys(each.cases) : []));
  const lost = english.flatMap(({ name, type, cases }) => {
    if (!translated.some((each) => each.name === name)) return `{${name}} is missing`;
    const lostCases = Object.keys(cases).filter((each) => type === 'select' && !casesOf(name).includes(each));
    return lostCases.map((each) => `{${name}} lacks the case "${each}"`);
  });
  return [...new Set([...lost, ...translated.flatMap((each) => faultsOf(each, english, locale))])];
}
