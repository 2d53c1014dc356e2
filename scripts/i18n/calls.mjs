// Finds the calls of t, tParts and msg in a source file.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const MESSAGE_FUNCTIONS = ['t', 'tParts', 'msg'];

export const parseSource = (file, text) => ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);

export const importsMessages = (text) => text.includes('i18n/messages.ts');

export function sourceFiles(root = 'src') {
  return readdirSync(root, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name) && !/\.(d|generated)\.ts$/.test(name))
    .map((name) => join(root, name).replaceAll('\\', '/'))
    .sort();
}

export function isMessageCall(node) {
  return (
    ts.isCallExpression(node) &&
    ts.isIdentifier(node.expression) &&
    MESSAGE_FUNCTIONS.includes(node.expression.text)
  );
}

/** In source order. `source` is undefined where the first argument is not a literal. */
export function messageCalls(tree) {
  const calls = [];
  const literalText = (node) => (node && ts.isStringLiteralLike(node) ? node.text : undefined);
  const visit = (node) => {
    if (isMessageCall(node)) {
      const [source, params, context] = node.arguments;
      calls.push({
        node,
        name: node.expression.text,
        source: literalText(source),
        params,
        context: literalText(context) ?? '',
      });
    }
    ts.forEachChild(node, visit);
  };
  if (importsMessages(tree.text)) visit(tree);
  return calls;
}
