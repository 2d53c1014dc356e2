// Fails on text that bypasses the catalogues, on a stale catalogue, and on a missing or mismatched translation.
// With arguments, it only looks for bypassing text in those paths.
import { readFileSync } from 'node:fs';
import { sourceFiles } from './calls.mjs';
import {
  catalogueFile,
  catalogueText,
  extractMessages,
  readCatalogue,
  translatedLocales,
  translationsIn,
} from './catalogue.mjs';
import { compareTranslation } from './compare.mjs';
import { lintMessages } from './lint.mjs';

// Command help stays in English.
const HELP = /^src\/terminal\/(commands|flags)\//;

function catalogueFaults() {
  const messages = extractMessages();
  const isCurrent = readFileSync(catalogueFile('en'), 'utf8') === catalogueText('en', messages);
  const mismatches = translatedLocales().flatMap((locale) => {
    const translations = translationsIn(readCatalogue(locale));
    return messages.flatMap(({ key, source }) =>
      compareTranslation(source, translations.get(key), locale).map(
        (fault) => `${catalogueFile(locale)}: "${source}": ${fault}.`,
      ),
    );
  });
  return isCurrent ? mismatches : [...mismatches, 'The catalogues are out of date. Run "npm run messages".'];
}

const paths = process.argv.slice(2);
const faults = sourceFiles()
  .filter((file) => !HELP.test(file) && (paths.length === 0 || paths.some((path) => file.startsWith(path))))
  .flatMap((file) => lintMessages(file, readFileSync(file, 'utf8')));
if (paths.length === 0) faults.push(...catalogueFaults());
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
