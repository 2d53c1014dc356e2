// Gives each language its own copy of the scripts that hold text: `home.js` becomes `home.en.js`, `home.de.js`
// and so on. Other files are shared. The page starts with src/web/boot.ts, which imports one language's entry.
// The one-file app has one copy of the code, and every language's text beside it.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';
import { LOCALES } from '../../src/i18n/supported-locales.ts';
import { hasMarkers, markerDefiner, markerReplacer } from '../i18n/markers.mjs';
import { RELEASE_FOLDER } from './release-folder.mjs';

const SCRIPT_NAME = /(?<=["'`/])[\w.-]+\.js(?=["'`])/g;

/** The scripts that have markers, and those that load such a script. */
function scriptsWithText(scripts) {
  const names = new Set([...scripts.keys()].filter((name) => hasMarkers(scripts.get(name))));
  const imports = [...scripts].map(([name, code]) => [name, code.match(SCRIPT_NAME) ?? []]);
  // A set's iterator also visits what is added on the way.
  for (const name of names) {
    for (const [importer, imported] of imports) if (imported.includes(name)) names.add(importer);
  }
  return names;
}

/** `textLocale` gives the locale whose text a language's files get. */
function copyForEachLanguage(folder, textLocale) {
  const names = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const scripts = new Map(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
  const withText = scriptsWithText(scripts);
  for (const locale of LOCALES) {
    const replaceMarkers = markerReplacer(textLocale(locale));
    const rename = (name) => (withText.has(name) ? name.replace(/js$/, `${locale}.js`) : name);
    for (const name of withText) {
      const code = replaceMarkers(scripts.get(name).replace(SCRIPT_NAME, rename));
      if (hasMarkers(code)) throw new Error(`${name} has a marker in a form that is not recognised.`);
      writeFileSync(join(folder, rename(name)), code);
    }
  }
  for (const name of withText) rmSync(join(folder, name));
}

async function buildBootScript(mode) {
  const { output } = await build({
    input: 'src/web/boot.ts',
    write: false,
    transform: { define: { 'import.meta.env.MODE': JSON.stringify(mode) } },
    output: { minify: true },
  });
  return output[0].code;
}

export function splitByLanguage({ englishAs }) {
  return {
    name: 'split-by-language',
    writeBundle: {
      order: 'pre',
      sequential: true,
      async handler({ dir }) {
        const [folder, page] = [join(dir, RELEASE_FOLDER), join(dir, 'index.html')];
        copyForEachLanguage(folder, (locale) => (locale === 'en' ? englishAs : locale));
        writeFileSync(
          join(folder, 'boot.js'),
          await buildBootScript(englishAs === 'en' ? 'production' : 'pseudo-locale'),
        );
        writeFileSync(page, readFileSync(page, 'utf8').replace('/index.js"', '/boot.js"'));
      },
    },
  };
}

/** For the one-file app. A worker is given the page's language as its name. */
export function embedLanguages({ isWorker = false } = {}) {
  return {
    name: 'embed-languages',
    generateBundle: {
      order: 'post',
      async handler(_options, bundle) {
        const define = markerDefiner(LOCALES, isWorker ? 'self.name' : 'document.documentElement.lang');
        for (const file of Object.values(bundle)) if (file.code) file.code = define(file.code);
        if (isWorker) return;
        const boot = `<script type="module">${await buildBootScript('single-file')}</script>`;
        bundle['index.html'].source = bundle['index.html'].source.replace('<script', (tag) => boot + tag);
      },
    },
  };
}
