// `npm run messages`: brings every catalogue up to date with the source. An argument starts a new language.
import { writeFileSync } from 'node:fs';
import {
  catalogueFile,
  catalogueText,
  extractMessages,
  readCatalogue,
  translatedLocales,
  translationsIn,
} from './catalogue.mjs';

const messages = extractMessages();
for (const locale of new Set(['en', ...translatedLocales(), ...process.argv.slice(2)])) {
  writeFileSync(catalogueFile(locale), catalogueText(locale, messages));
  const { size } = translationsIn(readCatalogue(locale));
  console.error(`${catalogueFile(locale)} has ${size} of ${messages.length} messages.`);
}
