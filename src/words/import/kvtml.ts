import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { decodeHTML } from 'entities/decode';
import { ok, type Result, refuse } from '../../core/result.ts';
import { MAX_ENTRIES } from '../entry.ts';
import { occursMoreThan, tooManyEntries } from './limits.ts';
import { isFilled, type Row, type Table } from './table.ts';

function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (child): child is XmlElement => child instanceof XmlElement && child.name === name,
  );
}

function childOf(parent: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((element, name) => childrenOf(element, name)[0], parent);
}

/** Without the text of child elements: version 1 keeps conjugations inside the word's own element. */
function ownText(element: XmlElement | undefined): string {
  return (element?.children ?? [])
    .map((child) => (!(child instanceof XmlElement) && 'text' in child ? child.text : ''))
    .join('');
}

function rowsOf(
  text: string,
  entries: readonly XmlElement[],
  cellsOf: (entry: XmlElement) => string[],
): Row[] {
  let line = 1;
  let nextBreak = text.indexOf('\n');
  return entries.map((entry) => {
    for (; nextBreak >= 0 && nextBreak < entry.start; line++) nextBreak = text.indexOf('\n', nextBreak + 1);
    const cells = cellsOf(entry);
    return { line, cells, text: [...new Set(cells.filter(isFilled))].join(' – ') || `<${entry.name}>` };
  });
}

function languageTag(locale: string | undefined): string | undefined {
  return /^[a-z]{2,3}(?:[-_][A-Z]{2})?(?![a-z])/.exec(locale?.trim() ?? '')?.[0].replace('_', '-');
}

function versionOne(text: string, root: XmlElement): Table {
  const entries = childrenOf(root, 'e');
  return {
    rows: rowsOf(text, entries, (entry) => [ownText(childOf(entry, 'o')), ownText(childOf(entry, 't'))]),
    labels: ['Word', 'Clue'],
    title: root.attributes.title,
    lang: languageTag(childOf(entries[0], 'o')?.attributes.l),
  };
}

/** KHangMan keeps the clue in a comment. Parley has further languages, of which the first stands in for it. */
function versionTwo(text: string, root: XmlElement): Table {
  const identifiers = childrenOf(childOf(root, 'identifiers'), 'identifier').slice(0, 20);
  const others = identifiers.length > 1 ? identifiers.slice(1) : [undefined];
  const cellsOf = (entry: XmlElement) => {
    const translations = childrenOf(entry, 'translation');
    const inLanguage = (index: number) => {
      const id = identifiers[index]?.attributes.id ?? String(index);
      return translations.find(({ attributes }, place) => (attributes.id ?? String(place)) === id);
    };
    const translated = others.map((_, index) => ownText(childOf(inLanguage(index + 1), 'text')));
    const comment = ownText(childOf(inLanguage(0), 'comment'));
    return [
      ownText(childOf(inLanguage(0), 'text')),
      isFilled(comment) ? comment : (translated[0] ?? ''),
      ...translated,
    ];
  };
  const names = identifiers.slice(1).map((identifier) => ownText(childOf(identifier, 'name')));
  const rows = rowsOf(text, childrenOf(childOf(root, 'entries'), 'entry'), (entry) =>
    cellsOf(entry).slice(0, 2 + names.length),
  );
  return {
    rows,
    labels: ['Word', 'Clue', ...names],
    title: ownText(childOf(root, 'information', 'title')),
    lang: languageTag(ownText(childOf(identifiers[0], 'locale'))),
  };
}

function damaged(place: string): Result<never> {
  return refuse('damaged-list', `The KVTML file is damaged${place}. Export or download it again.`);
}

export function kvtmlTable(written: string): Result<Table> {
  if (occursMoreThan(MAX_ENTRIES, /<e[\s>]|<translation id="0"/, written)) return tooManyEntries();
  // XML allows nothing before its declaration, but a paste often starts with a blank line.
  const text = written.replace(/<\?xml\s[^<>]{0,200}>/, (declaration) => declaration.replace(/[^\n]/g, ''));
  try {
    const { root } = parseXml(text, {
      includeOffsets: true,
      // A file's own entities are never expanded or fetched; HTML's, such as &eacute;, are harmless.
      resolveUndefinedEntity: (entity) => (decodeHTML(entity) === entity ? undefined : decodeHTML(entity)),
    });
    if (!root) return damaged('');
    return ok(childOf(root, 'entries') ? versionTwo(text, root) : versionOne(text, root));
  } catch (error) {
    if (error instanceof XmlError) return damaged(` at line ${error.line}`);
    // Elements nested thousands deep overflow the parser's stack.
    if (error instanceof RangeError) return damaged('');
    throw error;
  }
}
