// A Vite plugin that makes each worker start from a blob, by turning its address into an inline import.
// Its name tells it the page's language.
import ts from 'typescript';

const constructs = (node, name) => node && ts.isNewExpression(node) && node.expression.getText() === name;

/** Finds each `new Worker(new URL('path', …))`, which is the only form that Vite can follow. */
function findWorkers(node, found = []) {
  const url = constructs(node, 'Worker') && node.arguments?.[0];
  if (constructs(url, 'URL') && ts.isStringLiteralLike(url.arguments[0])) {
    found.push({ start: node.getStart(), end: node.end, path: url.arguments[0].text });
  }
  ts.forEachChild(node, (child) => void findWorkers(child, found));
  return found;
}

export function inlineWorkers() {
  return {
    name: 'inline-workers',
    enforce: 'pre',
    transform: {
      filter: { code: 'new Worker(' },
      handler(code, file) {
        const workers = findWorkers(ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true));
        return workers.reduceRight((text, { start, end, path }, index) => {
          const name = `InlineWorker${index}`;
          const declaration = `import ${name} from ${JSON.stringify(`${path}?worker&inline`)};`;
          return `${text.slice(0, start)}new ${name}({ name: document.documentElement.lang })${text.slice(end)}\n${declaration}`;
        }, code);
      },
    },
  };
}
