import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

const WEB = fileURLToPath(new URL('../../src/web', import.meta.url));

// A sheet stays loaded after its page is left, and would restyle another page's class of the same name.
test('each class is defined by one style sheet', () => {
  const sheetsOf = {};
  for (const sheet of readdirSync(WEB, { recursive: true }).filter((name) => name.endsWith('.css'))) {
    const defined = readFileSync(join(WEB, sheet), 'utf8').match(/^\.[\w-]+(?=( \{|,)$)/gm);
    for (const name of new Set(defined)) sheetsOf[name] = [...(sheetsOf[name] ?? []), sheet];
  }
  expect(Object.keys(sheetsOf)).toContain('.button');
  expect(Object.entries(sheetsOf).filter(([, sheets]) => sheets.length > 1)).toEqual([]);
});
