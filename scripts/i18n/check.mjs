// Fails on text that bypasses the catalogue, and on a stale catalogue. Arguments limit it to those paths.
import { existsSync, readFileSync } from 'node:fs';
import { sourceFiles } from './calls.mjs';
import { catalogueFile, englishCatalogueText, extractMessages } from './catalogue.mjs';
import { lintMessages } from './lint.mjs';

// Command help stays in English.
const HELP = /^src\/terminal\/(commands|flags)\//;

const paths = process.argv.slice(2);
const faults = sourceFiles()
  .filter((file) => !HELP.test(file) && (paths.length === 0 || paths.some((path) => file.startsWith(path))))
  .flatMap((file) => lintMessages(file, readFileSync(file, 'utf8')));

if (paths.length === 0) {
  const file = catalogueFile('en');
  const isCurrent =
    existsSync(file) && readFileSync(file, 'utf8') === englishCatalogueText(extractMessages());
  if (!isCurrent) faults.push(`${file} is out of date. Run "npm run messages".`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
