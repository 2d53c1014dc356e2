// Fails on an import that goes against the layers, on an import cycle, and on pure code that uses the
// clock or Math.random.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';

const RULES = ['i18n', 'core', 'words', 'games'];
const LOGIC = [...RULES, 'coach', 'play'];
const MAY_IMPORT = {
  i18n: [],
  core: ['i18n'],
  words: ['i18n', 'core'],
  games: ['i18n', 'core', 'words'],
  coach: RULES,
  play: [...RULES, 'coach'],
  print: LOGIC,
  rooms: LOGIC,
  client: [...LOGIC, 'rooms'],
  server: [...LOGIC, 'rooms'],
  terminal: [...LOGIC, 'print', 'rooms', 'client', 'server'],
  web: [...LOGIC, 'print', 'rooms', 'client'],
  'index.ts': LOGIC,
};
const PURE = ['core', 'games', 'coach', 'play', 'rooms'];
const MAY_USE_NODE = ['server', 'terminal'];

const root = process.argv[2] ?? 'src';
const layerOf = (path) => relative(root, path).split(sep)[0];

function usesClockOrChance(node) {
  if (ts.isIdentifier(node) && node.text === 'Date') return true;
  if (ts.isPropertyAccessExpression(node) && node.getText() === 'Math.random') return true;
  return ts.forEachChild(node, usesClockOrChance) ?? false;
}

function* faultsIn(file) {
  const layer = layerOf(file);
  if (!MAY_IMPORT[layer]) return yield 'is in no known layer';
  const text = readFileSync(file, 'utf8');
  for (const { fileName: name } of ts.preProcessFile(text).importedFiles) {
    const target = name.startsWith('.') ? layerOf(join(dirname(file), name)) : undefined;
    const outsideSource = target === undefined || target === '..';
    if (!outsideSource && target !== layer && !MAY_IMPORT[layer].includes(target))
      yield `may not import ${name}`;
    if (name.startsWith('node:') && !MAY_USE_NODE.includes(layer)) yield `may not import ${name}`;
  }
  const tree = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  if (PURE.includes(layer) && usesClockOrChance(tree)) yield 'may use neither Date nor Math.random';
}

/** Imports of types and dynamic imports count too. */
function findCycles(files) {
  const cycles = [];
  const unvisited = new Set(files);
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file]);
    if (!unvisited.delete(file)) return;
    const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
    for (const name of new Set(importedFiles.map(({ fileName }) => fileName))) {
      if (name.startsWith('.')) visit(join(dirname(file), name), [...path, file]);
    }
  };
  for (const file of files) visit(file, []);
  return cycles;
}

const files = readdirSync(root, { recursive: true }).filter((name) => /\.tsx?$/.test(name));
const faults = files.flatMap((name) =>
  [...faultsIn(join(root, name))].map((fault) => `${join(root, name)} ${fault}`),
);
faults.push(
  ...findCycles(files.map((name) => join(root, name))).map((cycle) => `Import cycle: ${cycle.join(' → ')}`),
);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
