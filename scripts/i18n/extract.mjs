// `npm run messages`: writes the English catalogue from the source.
import { writeFileSync } from 'node:fs';
import { catalogueFile, englishCatalogueText, extractMessages } from './catalogue.mjs';

const messages = extractMessages();
writeFileSync(catalogueFile('en'), englishCatalogueText(messages));
console.error(`${catalogueFile('en')} has ${messages.length} messages.`);
