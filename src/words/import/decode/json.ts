import { ok, type Result, refuse } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import { namesWordAndClue, roleOf } from '../column-names.ts';
import { MAX_CELLS, MAX_LINES, occursMoreThan, tooManyEntries } from '../limits.ts';
import { isFilled, most, type Row, rowOfCells, type Table } from '../table.ts';
import { Budget, DecodeError } from './budget.ts';

type Fields = Record<string, unknown>;
/** A word, a row of cells, or an entry with named fields. */
type Item = { readonly value: unknown; readonly group: string };

// Parsed JSON takes many times the memory of its text, so these are counted first.
const MAX_CONTAINERS = 3 * MAX_LINES;
const MAX_VALUES = MAX_CELLS / 2;
const MAX_FIELDS = 50;
const MAX_DEPTH = 6;
const TITLE_KEY = /^(title|name|category|topic|theme|group)$/i;
const LANGUAGE_KEY = /^(lang|language|locale)$/i;
const LIST_KEY =
  /^(words?|word_?list|list|entries|items|cards|terms|data|vocab(ulary)?|questions|tracks|songs)$/i;
/** Lists about an entry or a file, which hold no entries. */
const DETAIL_KEY = /^(tags|keywords|authors?|examples?|synonyms?|options|choices|meta(data)?|settings)$/i;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function isScalar(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

/** A list of meanings becomes one cell. Deeper structure is left out. */
function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.slice(0, 20).filter(isScalar).map(cellOf).join(', ');
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function textAt(fields: Fields, key: RegExp): string | undefined {
  const value = fields[Object.keys(fields).find((name) => key.test(name)) ?? ''];
  return typeof value === 'string' ? value : undefined;
}

/** The keys of an object that lead to entries, as in `{title, words: [...]}` or `{Birds: [...], Trees: [...]}`. */
function groupKeys(fields: Fields): string[] {
  const keys = Object.keys(fields);
  if (keys.some((key) => roleOf(key) === 'word' && typeof fields[key] === 'string')) return [];
  const nested = keys.filter((key) => !isScalar(fields[key]) && !DETAIL_KEY.test(key));
  const named = nested.filter((key) => LIST_KEY.test(key));
  return named.length > 0 && nested.length < keys.length ? named : nested;
}

function* itemsOf(value: unknown, group: string, depth: number): Iterable<Item> {
  if (depth > MAX_DEPTH) return;
  if (Array.isArray(value)) {
    for (const item of value) {
      const isGroup =
        isFields(item) && groupKeys(item).some((key) => LIST_KEY.test(key) && Array.isArray(item[key]));
      if (isGroup) yield* itemsOf(item, textAt(item, TITLE_KEY) ?? group, depth + 1);
      else yield { value: item, group };
    }
  } else if (isFields(value)) {
    const keys = groupKeys(value);
    const isDictionary =
      keys.length === 0 || most(keys, (key) => isFields(value[key]) && groupKeys(value[key]).length === 0);
    if (!isDictionary || keys.some((key) => LIST_KEY.test(key))) {
      for (const key of keys) yield* itemsOf(value[key], LIST_KEY.test(key) ? group : key, depth + 1);
    } else if (
      namesWordAndClue(Object.keys(value).slice(0, 5)) &&
      depth === 0 &&
      Object.keys(value).length < 6
    )
      yield { value, group };
    else for (const key of Object.keys(value)) yield* dictionaryItems(key, value[key], group, depth);
  }
}

/** `{"wren": "a small bird"}`, `{"wren": {"definition": ...}}`, or a group that holds such pairs. */
function* dictionaryItems(key: string, value: unknown, group: string, depth: number): Iterable<Item> {
  if (!isFields(value)) yield { value: { word: key, clue: typeof value === 'string' ? value : '' }, group };
  else if (Object.keys(value).some((name) => roleOf(name) === 'word')) yield { value, group };
  else if (Object.keys(value).some((name) => roleOf(name))) yield { value: { word: key, ...value }, group };
  else yield* itemsOf(value, key, depth + 1);
}

function tableOf(root: unknown): Table {
  const budget = new Budget();
  const labels: string[] = [];
  const rows: Row[] = [];
  let line = 0;
  for (const { value, group } of itemsOf(root, '', 0)) {
    const cells: string[] = [];
    // The name of a word's group, such as "Birds", serves as its clue.
    const fields = isScalar(value)
      ? { word: value, ...(group && { clue: group }) }
      : (value as Fields | unknown[]);
    for (const [key, field] of Object.entries(fields).slice(0, MAX_FIELDS)) {
      const text = cellOf(field);
      if (!isFilled(text)) continue;
      const isNamed = !Array.isArray(fields);
      if (isNamed && !labels.includes(key) && labels.length < MAX_FIELDS) labels.push(key);
      const column = isNamed ? labels.indexOf(key) : Number(key);
      if (column >= 0) budget.setCell(cells, column, text.slice(0, 1000));
    }
    line++;
    if (cells.length > 0 && rows.push(rowOfCells(line, cells)) > MAX_LINES)
      throw new DecodeError(tooManyEntries());
  }
  const about = isFields(root) && groupKeys(root).length > 0 ? root : {};
  const lang = /^[a-z]{2,3}(-\w{2,4})?$/.exec(textAt(about, LANGUAGE_KEY) ?? '')?.[0];
  return { rows, title: textAt(about, TITLE_KEY), lang, ...(labels.length > 0 && { labels }) };
}

/** One document, or one on each line. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text
      .trim()
      .split(/\n+/, MAX_LINES + 1)
      .map((line) => JSON.parse(line));
  }
}

/** Arrays of words, rows or objects, and groups of them. An item's "line" is its place among the items. */
export function jsonTable(text: string): Result<Table> {
  if (occursMoreThan(MAX_CONTAINERS, /[[{]/, text) || occursMoreThan(MAX_VALUES, /["\]}\del]\s{0,99},/, text))
    return tooManyEntries();
  try {
    const root = parse(text);
    const isOwnFile = isFields(root) && /^(backup|homework|programme)$/.test(cellOf(root.parlour));
    return isOwnFile
      ? refuse('not-a-list', msg('This is a Parlour backup, homework or bingo programme, not a word list.'))
      : ok(tableOf(root));
  } catch (error) {
    if (error instanceof DecodeError) return error.refusal;
    if (!(error instanceof SyntaxError)) throw error;
    return refuse(
      'damaged-list',
      msg('This looks like JSON, but it is damaged or cut short. Export it again, or save the words as CSV.'),
    );
  }
}
