import { runInNewContext } from 'node:vm';
import PO from 'pofile';
import { describe, expect, test } from 'vitest';
import { catalogueText, keyOf, translationsIn } from '../../scripts/i18n/catalogue.mjs';
import { compareTranslation } from '../../scripts/i18n/compare.mjs';
import { lintMessages } from '../../scripts/i18n/lint.mjs';
import { markerDefiner, markerReplacer } from '../../scripts/i18n/markers.mjs';
import { markMessages } from '../../scripts/i18n/plugin.mjs';
import { serverMessages } from '../../scripts/i18n/server-messages.mjs';
import { tooFewCalls } from '../../src/play/homework/clue-bingo.ts';

const IMPORT = "import { msg, t } from '../i18n/messages.ts';\n";
const lint = (code) => lintMessages('page.tsx', IMPORT + code);

describe('the check for bare text', () => {
  test.each([
    ['const a = <p>Hello</p>;', /bare text/],
    ['const a = <p>{n} left</p>;', /bare text/],
    ['const a = <input aria-label="word" />;', /bare text/],
    ["const a = <b title={on ? 'on' : ''} />;", /bare text/],
    ["notify('Saved');", /bare text/],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source text
    ['const a = `${n} calls`;', /bare text/],
    ["if (title === 'Ghost Hunt') stop();", /bare text/],
    ["const f = () => t('Played ') + n;", /whole sentence/],
    ['const f = () => t(text);', /string literal/],
    ["const a = t('Save');", /before a language is chosen/],
    ["const a = msg('{n} left', { count });", /uses \{n\} but is given \{count\}/],
    ["const a = msg('{n, plural, one {# life}}', { n });", /other/],
    ["const a = msg('{n, date, long}', { n });", /not supported/],
    ["const a = msg('{n left', { n });", /not an ICU message/],
  ])('refuses %s', (code, fault) => {
    expect(lint(code)).toEqual([expect.stringMatching(fault)]);
  });

  test.each([
    'const f = () => <p class="soft note">{t(\'{n, plural, one {# life} other {# lives}}\', { n })}</p>;',
    "if (key === 'Enter' || key === 'ArrowUp') refuse('too-late', msg('Too late.'));",
    "throw new Error('This cannot happen');",
    "// i18n-ignore: a stored name\nconst stream = 'round one';",
  ])('accepts %s', (code) => {
    expect(lint(code)).toEqual([]);
  });
});

describe('the browser build', () => {
  const mark = (code) =>
    markMessages()
      .transform.handler(IMPORT + code, '/src/page.ts')
      .slice(IMPORT.length);
  const compile = (code, locale) => markerReplacer(locale)(mark(code)).replaceAll('/* @__PURE__ */ ', '');

  test("leaves only one language's text", () => {
    expect(compile("t('Save', {}, 'verb')", 'en-XB')).toBe('`Šááṽéé`');
  });

  test('compiles a message inside the parameters of another', () => {
    expect(compile("t('{a}!', { a: t('Go') })", 'en')).toBe('t([[`a`],`!`], { a: `Go` })');
  });

  test('keeps characters that mean something in code as text', () => {
    const text = "` \\ $'{'1}";
    expect(runInNewContext(compile(`t(${JSON.stringify(text)})`, 'en'))).toBe(text.replaceAll("'", ''));
  });

  test('gives phones the messages of every file that the server imports, and none of the pages’', () => {
    const keys = serverMessages().map(keyOf);
    expect(keys).toContain(tooFewCalls('clue').key);
    expect(keys).not.toContain(keyOf({ source: 'Look and sound', context: '' }));
  });

  test('as one file, chooses the language when it runs', () => {
    const code = markerDefiner(['en', 'en-XB'], 'chosen')(mark("t('Go')"));
    expect(['en', 'en-XB'].map((chosen) => runInNewContext(code, { chosen }))).toEqual(['Go', 'Ğóó']);
  });
});

describe('the check of a translation', () => {
  const LIVES = '{n, plural, one {# life} other {# lives}}';

  test.each([
    ['de', 'Hello', '', /not translated/],
    ['de', 'Hello, {name}', 'Hallo', /\{name\} is missing/],
    ['de', 'Hello', 'Hallo, {name}', /\{name\} is not in the English/],
    ['de', 'Hello, {name}', 'Hallo, {name', /not a valid ICU message/],
    ['de', '{name}', '{name, plural, one {#} other {#}}', /not a number/],
    ['de', '{n, number}', '{n, date}', /unsupported type/],
    ['de', LIVES, '{n, plural, other {# Leben}}', /lacks the form "one"/],
    ['de', '{a, select, on {x} other {y}}', '{a, select, other {y}}', /lacks the case "on"/],
    ['de', '{a, select, other {y}}', '{a, select, an {x} other {y}}', /never "an"/],
    ['ar', LIVES, '{n, plural, zero {a} one {a} few {a} many {a} other {a}}', /lacks the form "two"/],
  ])('in %s refuses “%s” as “%s”', (locale, source, translation, fault) => {
    expect(compareTranslation(source, translation, locale)).toEqual([expect.stringMatching(fault)]);
  });

  test.each([
    ['fr', LIVES, '{n, plural, one {# vie} other {# vies}}'],
    ['de', LIVES, '{n, number} Leben'],
    ['ar', '{n, number}', '{n, plural, =0 {a} =1 {a} two {a} few {a} many {a} other {a}}'],
  ])('in %s accepts “%s” as “%s”', (locale, source, translation) => {
    expect(compareTranslation(source, translation, locale)).toEqual([]);
  });
});

describe('updating a catalogue', () => {
  const message = (source) => ({ key: keyOf({ source, context: '' }), source, context: '', files: ['a.ts'] });
  const previous = PO.parse(
    [
      'msgid ""\nmsgstr ""',
      '# Kurz halten\nmsgid "Go"\nmsgstr "Los"',
      'msgid "Gone"\nmsgstr "Weg"',
      '#, fuzzy\nmsgid "Stop"\nmsgstr "Halt"',
    ].join('\n\n'),
  );
  const updated = PO.parse(catalogueText('de', ['New', 'Go', 'Stop'].map(message), previous));

  test('keeps translations and their comments, adds new messages and drops old ones', () => {
    expect(updated.items.map(({ msgid, msgstr, comments }) => [msgid, ...msgstr, ...comments])).toEqual([
      ['New', ''],
      ['Go', 'Los', 'Kurz halten'],
      ['Stop', 'Halt'],
    ]);
  });

  test('does not count an empty or a fuzzy translation', () => {
    expect([...translationsIn(updated).values()]).toEqual(['Los']);
  });
});
