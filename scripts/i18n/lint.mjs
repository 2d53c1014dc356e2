// Finds text for users that bypasses the catalogue, and messages that cannot be translated.
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import ts from 'typescript';
import { isMessageCall, messageCalls, parseSource } from './calls.mjs';

const IGNORE_FILE = /^\/\/ i18n-ignore-file: \S/m;
const IGNORE_NEXT = /i18n-ignore: \S/;
const TEXT_PROPERTIES =
  /^(aria-(label|description|valuetext|roledescription)|title|placeholder|alt|label|hint)$/;
const CODE_ATTRIBUTES =
  /^(class|look|d|viewBox|style|transform|points|rel|accept|preserveAspectRatio|aria-keyshortcuts)$/;
const KEY_NAMES =
  /^(Enter|Escape|Backspace|Delete|Tab|Home|End|Space|Dead|Shift|Control|Alt|Meta|Unidentified)$/;
// Exceptions are for bugs, and logs are for administrators. Both stay in English.
const UNTRANSLATED_CALLS =
  /^((Range|Type)?Error|console\.\w+|RegExp|matchMedia|.*\.(querySelector(All)?|closest|matches))$/;
const PLACEHOLDER = '\uFFFC';
const ICU_TYPES = [undefined, 'number', 'plural', 'selectordinal', 'select'];

function textOf(node) {
  if (ts.isStringLiteralLike(node) || ts.isJsxText(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return undefined;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    .map(({ text }) => text)
    .join(PLACEHOLDER);
}

function looksLikeProse(text) {
  const word = String.raw`\p{L}{2,}`;
  const before = String.raw`(^|[\s(“"'])`;
  const after = String.raw`($|[\s.,:;!?…)”"'])`;
  const spacedWord = `${before}${word}[,:.]? [\\p{L}\\d${PLACEHOLDER}]|[\\p{L}\\d${PLACEHOLDER}][,:]? ${word}${after}`;
  const capitalisedWord = `^\\s*\\p{Lu}\\p{Ll}+${after}`;
  return !KEY_NAMES.test(text) && new RegExp(`${spacedWord}|${capitalisedWord}`, 'u').test(text);
}

/** The attribute or property whose value `node` is, or is one branch of. */
function propertyName(node) {
  const { parent } = node;
  if (ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent)) return parent.name.getText();
  const isBranch = ts.isConditionalExpression(parent) && parent.condition !== node;
  return isBranch || ts.isJsxExpression(parent) ? propertyName(parent) : undefined;
}

function isBare(node) {
  const text = textOf(node);
  if (text === undefined || !/\p{L}/u.test(text)) return false;
  if (isMessageCall(node.parent)) return false;
  return ts.isJsxText(node) || TEXT_PROPERTIES.test(propertyName(node) ?? '') || looksLikeProse(text);
}

function isExempt(node) {
  if (ts.isTypeNode(node) || ts.isTaggedTemplateExpression(node) || ts.isImportDeclaration(node)) return true;
  if (ts.isJsxAttribute(node) && CODE_ATTRIBUTES.test(node.name.getText())) return true;
  if (
    (ts.isCallExpression(node) || ts.isNewExpression(node)) &&
    UNTRANSLATED_CALLS.test(node.expression.getText())
  )
    return true;
  return (
    !ts.isSourceFile(node) && IGNORE_NEXT.test(node.getFullText().slice(0, node.getLeadingTriviaWidth()))
  );
}

/** Every placeholder in `tokens`, however deep, as [name, type, cases]. */
export function placeholdersIn(tokens) {
  return tokens
    .filter((token) => typeof token !== 'string')
    .flatMap((token) => {
      const cases = typeof token[2] === 'object' ? Object.values(token[2]).filter(Array.isArray) : [];
      return [token, ...cases.flatMap(placeholdersIn)];
    });
}

function* faultsOfCall({ node, name, source, params }) {
  if (source === undefined) return yield `the first argument of ${name} must be a string literal`;
  if (source !== source.trim()) yield 'a message is a whole sentence or label, with no space at either end';
  if (name !== 'msg' && !ts.findAncestor(node, ts.isFunctionLike))
    yield `${name} runs before a language is chosen here: use msg, and localize it where it is shown`;
  let placeholders;
  try {
    placeholders = placeholdersIn(compileMessageOrThrow(source));
  } catch (error) {
    return yield `is not an ICU message: ${error.message.split('\n')[0]}`;
  }
  for (const [placeholder, type, cases] of placeholders) {
    if (!ICU_TYPES.includes(type) || typeof cases === 'string' || cases?.offset)
      yield `{${placeholder}} uses a part of ICU that is not supported: format the value first`;
    else if (cases && !cases.other) yield `{${placeholder}} has no "other" case`;
  }
  const isLiteral =
    params && ts.isObjectLiteralExpression(params) && params.properties.every(({ name }) => name);
  if (params && !isLiteral) return yield 'write the parameters as an object literal, without spreading';
  const given = (params?.properties ?? []).map((property) => property.name.getText()).sort();
  const used = [...new Set(placeholders.map(([placeholder]) => placeholder))].sort();
  if (String(given) !== String(used)) yield `the message uses {${used}} but is given {${given}}`;
}

/** Each fault is a line of text that starts with the file and the line number. */
export function lintMessages(file, text) {
  const tree = parseSource(file, text);
  const faults = [];
  const report = (node, fault) =>
    faults.push(`${file}:${tree.getLineAndCharacterOfPosition(node.getStart()).line + 1} ${fault}`);
  for (const call of messageCalls(tree)) for (const fault of faultsOfCall(call)) report(call.node, fault);
  const visit = (node) => {
    if (isExempt(node)) return;
    if (isBare(node)) report(node, `bare text: ${node.getText().replace(/\s+/g, ' ').trim().slice(0, 60)}`);
    ts.forEachChild(node, visit);
  };
  if (!IGNORE_FILE.test(text)) visit(tree);
  return faults;
}
