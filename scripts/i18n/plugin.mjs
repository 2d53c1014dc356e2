// Rolldown and Vite plugins that compile each ICU message in place.
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { importsMessages, messageCalls, parseSource } from './calls.mjs';
import { keyOf } from './catalogue.mjs';
import { LOCALE_MARKER, markerFor } from './markers.mjs';
import { serverMessages } from './server-messages.mjs';

const COMPILER = /[\\/]src[\\/]i18n[\\/]compile\.ts$/;
const SERVER_CATALOGUE = /[\\/]src[\\/]i18n[\\/]server-catalogue\.ts$/;

/** `replacementFor` gives a call's first argument, or `{ whole }` for the call. `modules` replace whole files. */
function messagePlugin(replacementFor, modules) {
  function editsFor(call, file) {
    const { node, name, source } = call;
    if (source === undefined) throw new Error(`${file}: the first argument of ${name} must be a literal.`);
    const replacement = replacementFor(call);
    if (replacement.whole) return [[node.getStart(), node.end, replacement.whole]];
    const [literal, , contextLiteral] = node.arguments;
    return [
      [node.getStart(), literal.end, `/* @__PURE__ */ ${name}(${replacement}`],
      ...(contextLiteral ? [[contextLiteral.getStart(), node.end, ')']] : []),
    ];
  }

  return {
    name: 'compile-messages',
    enforce: 'pre',
    transform: {
      filter: { id: /[\\/]src[\\/].*\.tsx?$/ },
      handler(code, file) {
        const replaced = modules.find(([pattern]) => pattern.test(file));
        if (replaced) return replaced[1]();
        if (!importsMessages(code)) return null;
        const edits = messageCalls(parseSource(file, code))
          .flatMap((call) => editsFor(call, file))
          .sort(([a], [b]) => b - a);
        return edits.reduce(
          (text, [start, end, inserted]) => text.slice(0, start) + inserted + text.slice(end),
          code,
        );
      },
    },
  };
}

/** For the command and the library. Each message keeps its English and its key, so a catalogue can be activated. */
export function compileMessages() {
  return messagePlugin(
    (call) => JSON.stringify([keyOf(call), compileMessageOrThrow(call.source)]),
    [
      [
        COMPILER,
        () => "export const TEMPLATE_LOCALE = 'en'; export const toTemplate = (template) => template;",
      ],
    ],
  );
}

function serverCatalogue() {
  const entries = serverMessages().map((message) => `"${keyOf(message)}": [${markerFor(message)}].flat()`);
  return `export const SERVER_CATALOGUE = {${[...new Set(entries)]}};`;
}

/** For the browser app. Each message becomes a marker, which markers.mjs later replaces with text. */
export function markMessages() {
  const isPlainText = ({ source }) =>
    compileMessageOrThrow(source).every((token) => typeof token === 'string');
  const compiler = `export const TEMPLATE_LOCALE = ${LOCALE_MARKER};
    export const toTemplate = (tokens) => ['', [tokens].flat()];`;
  return messagePlugin(
    (call) => (call.name === 't' && isPlainText(call) ? { whole: markerFor(call) } : markerFor(call)),
    [
      [COMPILER, () => compiler],
      [SERVER_CATALOGUE, serverCatalogue],
    ],
  );
}
