import { describe, expect, test } from 'vitest';
import { lintMessages } from '../../scripts/i18n/lint.mjs';
import { compileMessages } from '../../scripts/i18n/plugin.mjs';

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

describe('the build', () => {
  const compile = (code, locale) =>
    compileMessages({ locale })
      .transform.handler(IMPORT + code, '/src/page.ts')
      .slice(IMPORT.length);

  test("leaves only one language's text in the browser app", () => {
    expect(compile("t('Save', {}, 'verb')", 'en-XB')).toBe('"Šááṽéé"');
  });

  test('compiles a message inside the parameters of another', () => {
    expect(compile("t('{a}!', { a: t('Go') })", 'en')).toBe(
      '/* @__PURE__ */ t(["",[["a"],"!"]], { a: "Go" })',
    );
  });
});
