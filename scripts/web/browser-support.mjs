// Fails the build where its output, workers and libraries included, needs more than the oldest browsers have.
// What each browser has comes from MDN's compatibility data.
import { createRequire } from 'node:module';
import postcss from 'postcss';

/** src/web/index.html tells older browsers so, and docs/browser.md states these. */
const OLDEST = { chrome: '100', safari_ios: '15.4' };
export const TARGETS = ['chrome100', 'edge100', 'ios15.4', 'safari15.4', 'firefox115'];

/** Supplied by src/web/polyfills/. */
const POLYFILLED = ['toSorted', 'toReversed', 'toSpliced', 'with', 'AbortSignal.timeout'];
/** Used only after a check that it exists. The reader of audio tags needs AbortSignal.any only for streams. */
const OPTIONAL = [
  'toHex',
  'toBase64',
  'Uint8Array.fromBase64',
  'isWellFormed',
  'moveBefore',
  'requestFullscreen',
  'Error.captureStackTrace',
  'AbortSignal.any',
];
/** Supplied by src/web/polyfills/ or css-fallbacks.mjs. */
const CSS_POLYFILLED = /^(container(-type|-name)?|cq(w|h|i|b|min|max)|translate|scale|rotate)$/;
/** A page looks plainer without these, and works the same. */
const CSS_OPTIONAL =
  /^(has|text-wrap|overscroll-behavior.*|scrollbar-.*|forced-color-adjust|hyphens|user-select|text-size-adjust|print-color-adjust|cursor|resize|page|size|outline|marker|selection)$/;

function isSupported({ __compat: compat }) {
  return Object.entries(OLDEST).every(([browser, oldest]) =>
    [compat.support[browser] ?? []]
      .flat()
      .some(({ version_added: added, version_removed, flags, prefix }) => {
        const version = Number.parseFloat(String(added).replace('≤', ''));
        return (
          version <= Number(oldest) &&
          !flags &&
          !prefix &&
          !(Number.parseFloat(version_removed) <= Number(oldest))
        );
      }),
  );
}

const featuresOf = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);
const missingFrom = (group) =>
  featuresOf(group).flatMap(([name, feature]) => (isSupported(feature) ? [] : name));

/** Interfaces whose members are checked. A name is too weak a clue for all of the DOM. */
const INTERFACES = [
  'AbortSignal',
  'URL',
  'Response',
  'Blob',
  'Element',
  'HTMLFormElement',
  'HTMLDialogElement',
];

function readMissing() {
  const { javascript, api, css } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const owners = [...featuresOf(javascript.builtins), ...INTERFACES.map((name) => [name, api[name]])];
  const present = owners.filter(([, owner]) => isSupported(owner));
  const members = present.flatMap(([owner, feature]) =>
    missingFrom(feature).map((name) => [owner, name.replace(/_static$/, '')]),
  );
  const supportedNames = new Set(
    [...present, ...featuresOf(api)].flatMap(([, owner]) =>
      featuresOf(owner).flatMap(([name, feature]) => (isSupported(feature) ? name : [])),
    ),
  );
  const isStatic = (owner, name) =>
    api[owner]?.[`${name}_static`] ||
    /^(Object|Math|JSON|Intl|Promise|Symbol|Atomics|Error)$/.test(owner) ||
    /^(from|escape|groupBy)/.test(name);
  return {
    statics: new Set(members.map(([owner, name]) => `${owner}.${name}`)),
    methods: new Set(
      members.flatMap(([owner, name]) => (isStatic(owner, name) || supportedNames.has(name) ? [] : name)),
    ),
    properties: new Set(missingFrom(css.properties)),
    selectors: new Set(missingFrom(css.selectors)),
    atRules: new Set(missingFrom(css['at-rules'])),
    functions: new Set([...missingFrom(css.types), ...missingFrom(css.types.color)]),
  };
}

let missing;
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/** The methods that minified `code` defines. A call of one is taken not to mean the built-in of that name. */
const methodsDefinedIn = (code) => namesIn(code, /[{},;](?:async )?(\w{3,})\([^()]*\)\{/g);

/** The names of what minified `code` uses and the oldest browsers lack. */
export function unsupportedInScript(code, ownMethods = new Set(methodsDefinedIn(code))) {
  missing ??= readMissing();
  const found = [
    ...namesIn(code, /\b([A-Z]\w+\.\w+)\(/g).filter((path) => missing.statics.has(path)),
    ...namesIn(code, /\.(\w+)\(/g).filter((name) => missing.methods.has(name) && !ownMethods.has(name)),
  ];
  // The compiler turns a literal that it cannot lower into a call of RegExp, which throws when it runs.
  if (/[{};]static\{/.test(code)) found.push('static block');
  if (/\(\?<[=!]/.test(code)) found.push('regex lookbehind');
  if (/RegExp\(.{1,500}?,[`"'][dgimsy]*v[dgimsy]*[`"']\)/.test(code)) found.push('regex flag v');
  return [...new Set(found)].filter((name) => !POLYFILLED.includes(name) && !OPTIONAL.includes(name));
}

const isInSupports = (node) => !!node && (node.name === 'supports' || isInSupports(node.parent));

/** The same for a style sheet. Whatever is inside `@supports` is taken to have a fallback. */
export function unsupportedInStyles(text) {
  missing ??= readMissing();
  const found = [];
  postcss.parse(text).walk((node) => {
    if (isInSupports(node)) return;
    if (node.type === 'decl') {
      if (missing.properties.has(node.prop)) found.push(node.prop);
      found.push(...namesIn(node.value, /([\w-]+)\(/g).filter((name) => missing.functions.has(name)));
      found.push(
        ...namesIn(node.value, /\d([dsl]v(?:h|w|min|max)|r?lh)\b/g),
        ...namesIn(node.value, /\b(subgrid)\b/g),
      );
    } else if (node.type === 'rule') {
      if (node.parent.type === 'rule') found.push('nesting');
      found.push(...namesIn(node.selector, /:([\w-]+)/g).filter((name) => missing.selectors.has(name)));
    } else if (node.type === 'atrule') {
      if (missing.atRules.has(node.name)) found.push(node.name);
      if (node.name === 'media' && /[<>]|\b(not|or) ?\(|\(\(/.test(node.params))
        found.push('level 4 media query');
    }
  });
  return [...new Set(found)].filter((name) => !CSS_POLYFILLED.test(name) && !CSS_OPTIONAL.test(name));
}

export function checkBrowserSupport() {
  return {
    name: 'check-browser-support',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const ownMethods = new Set(Object.values(bundle).flatMap(({ code = '' }) => methodsDefinedIn(code)));
        const faults = Object.values(bundle).flatMap(({ fileName, code, source }) => {
          const names = code
            ? unsupportedInScript(code, ownMethods)
            : fileName.endsWith('.css')
              ? unsupportedInStyles(String(source))
              : [];
          return names.length > 0 ? `${fileName}: ${names.join(', ')}` : [];
        });
        if (faults.length > 0) this.error(`Chrome 100 or iOS 15.4 lacks these:\n${faults.join('\n')}`);
      },
    },
  };
}
