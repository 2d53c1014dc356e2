// A Rolldown and Vite plugin that compiles each ICU message in place.
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { importsMessages, messageCalls, parseSource } from './calls.mjs';
import { keyOf, translatorFor } from './catalogue.mjs';

const COMPILER = /[\\/]src[\\/]i18n[\\/]compile\.ts$/;

/**
 * Without `locale`, each message keeps its English and its key, and a catalogue can be activated at
 * run time. With it, that language's text takes the place of both, so a page loads only what it shows.
 */
export function compileMessages({ locale } = {}) {
  const translate = locale && translatorFor(locale);

  function replacementsFor({ node, name, source, context }, file) {
    if (source === undefined) throw new Error(`${file}: the first argument of ${name} must be a literal.`);
    const tokens = translate ? translate({ source, context }) : compileMessageOrThrow(source);
    const isPlainText = tokens.length === 1 && typeof tokens[0] === 'string';
    if (translate && name === 't' && isPlainText)
      return [[node.getStart(), node.end, JSON.stringify(tokens[0])]];
    const template = JSON.stringify([translate ? '' : keyOf({ source, context }), tokens]);
    const [literal, , contextLiteral] = node.arguments;
    return [
      [node.getStart(), literal.end, `/* @__PURE__ */ ${name}(${template}`],
      ...(contextLiteral ? [[contextLiteral.getStart(), node.end, ')']] : []),
    ];
  }

  return {
    name: 'compile-messages',
    enforce: 'pre',
    transform: {
      filter: { id: /[\\/]src[\\/].*\.tsx?$/ },
      handler(code, file) {
        if (COMPILER.test(file)) {
          return `export const TEMPLATE_LOCALE = '${locale ?? 'en'}'; export const toTemplate = (template) => template;`;
        }
        if (!importsMessages(code)) return null;
        const edits = messageCalls(parseSource(file, code))
          .flatMap((call) => replacementsFor(call, file))
          .sort(([a], [b]) => b - a);
        return edits.reduce(
          (text, [start, end, inserted]) => text.slice(0, start) + inserted + text.slice(end),
          code,
        );
      },
    },
  };
}
