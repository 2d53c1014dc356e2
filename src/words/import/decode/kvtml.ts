import { decodeHTMLStrict } from 'entities/decode';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import { MAX_LINES, tooManyEntries } from '../limits.ts';
import { isFilled, type Row, type Table } from '../table.ts';
import { Budget, DecodeError } from './budget.ts';
import { createXmlReader, SyntaxProblem, type XmlHandler } from './xml.ts';

const MAX_LANGUAGES = 20;

/** HTML's entities, such as &eacute;, are harmless. A file's own are never expanded or fetched. */
function decodeEntities(text: string): string {
  return text.replace(/&#?\w{1,32};/g, (entity) => {
    const decoded = decodeHTMLStrict(entity);
    if (decoded === entity) throw new SyntaxProblem();
    return decoded;
  });
}

/** Each call gives the line of the next entry's tag. The parser would count from the start each time. */
function createLineFinder(text: string): () => number {
  const tags = /<!--|<(?:e|entry)[\s>/]/g;
  let line = 1;
  let nextBreak = text.indexOf('\n');
  return () => {
    let tag = tags.exec(text);
    for (; tag?.[0] === '<!--'; tag = tags.exec(text))
      tags.lastIndex = text.indexOf('-->', tag.index) + 1 || text.length;
    if (!tag) tags.lastIndex = text.length;
    for (; nextBreak >= 0 && nextBreak < (tag?.index ?? 0); line++)
      nextBreak = text.indexOf('\n', nextBreak + 1);
    return line;
  };
}

function languageTag(locale: string | undefined): string | undefined {
  return /^[a-z]{2,3}(?:[-_][A-Z]{2})?(?![a-z])/.exec(locale?.trim() ?? '')?.[0].replace('_', '-');
}

/**
 * Version 1 has `e/o` and `e/t`. Version 2 has a `translation` for each language: KHangMan keeps the clue in
 * its `comment`, and Parley's second language stands in for a clue.
 */
function readDocument(xml: string): Table {
  const budget = new Budget();
  const nextLine = createLineFinder(xml);
  const rows: Row[] = [];
  const languages: { id: string; name: string; locale: string }[] = [];
  /** The current entry's texts, by element and the translation's id or place. */
  const fields = new Map<string, string>();
  let [title, locale, translation, line, count] = ['', '', '', 0, 0];

  function endEntry(): void {
    const field = (name: string, language: number) =>
      fields.get(`${name} ${languages[language]?.id ?? language}`) ?? '';
    const others = languages.slice(1).map((_, index) => field('text', index + 1));
    const clue = isFilled(field('comment', 0)) ? field('comment', 0) : field('text', 1);
    const cells = [fields.get('o') ?? field('text', 0), fields.get('t 0') ?? clue, ...others];
    const text = [...new Set(cells.filter(isFilled))].join(' – ');
    if (text && rows.push({ line, cells, text }) > MAX_LINES) throw new DecodeError(tooManyEntries());
  }

  const isEntry = (path: readonly string[]) =>
    path.length === 2 ? path[1] === 'e' : path.length === 3 && path[1] === 'entries' && path[2] === 'entry';
  const handler: XmlHandler = {
    open(name, attributes, path) {
      if (path.length === 1) title = attributes('title') ?? '';
      else if (name === 'e' || name === 'entry') {
        const tagLine = nextLine();
        if (!isEntry(path)) return;
        [line, count] = [tagLine, 0];
        if (fields.size > 0) fields.clear();
      } else if (name === 'translation' && path.length === 4)
        translation = attributes('id') ?? String(count++);
      else if (name === 't' && path.length === 3) translation = String(count++);
      else if (name === 'o' && rows.length === 0) locale ||= attributes('l') ?? '';
      else if (name === 'identifier' && path[1] === 'identifiers' && languages.length < MAX_LANGUAGES) {
        languages.push({ id: attributes('id') ?? String(languages.length), name: '', locale: '' });
      }
    },
    text(text, path) {
      const [, section, , parent] = path;
      const name = path.at(-1);
      const language = languages.at(-1);
      const isField = section === 'e' ? path.length === 3 : path.length === 5 && parent === 'translation';
      if (isField && fields.size < 10 * MAX_LANGUAGES) {
        const key = name === 'o' ? name : `${name} ${translation}`;
        fields.set(key, (fields.get(key) ?? '') + budget.addText(text));
      } else if (section === 'information' && name === 'title') title += text;
      else if (
        section === 'identifiers' &&
        path.length === 4 &&
        language &&
        (name === 'name' || name === 'locale')
      ) {
        language[name] += text;
      }
    },
    close(_, path) {
      if (isEntry(path) && fields.size > 0) endEntry();
    },
  };
  const reader = createXmlReader(handler, decodeEntities);
  reader.write(xml);
  reader.end();
  // i18n-ignore: column names
  const labels = ['Word', 'Clue', ...languages.slice(1).map(({ name }) => name)];
  return { rows, labels, title, lang: languageTag(languages[0]?.locale ?? locale) };
}

export function kvtmlTable(xml: string): Result<Table> {
  try {
    return ok(readDocument(xml));
  } catch (error) {
    if (error instanceof DecodeError && error.refusal.code === 'too-many-entries') return error.refusal;
    if (!(error instanceof SyntaxProblem || error instanceof DecodeError)) throw error;
    return refuse('damaged-list', msg('The KVTML file is damaged. Export or download it again.'));
  }
}
