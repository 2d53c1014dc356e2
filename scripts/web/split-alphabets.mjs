// Gives words/spelling.ts only the alphabets of the interface's languages. src/web/all-alphabets.ts adds the rest.
import { LOCALES } from '../../src/i18n/supported-locales.ts';
import { ALPHABETS } from '../../src/words/alphabet-data.generated.ts';

const ID = '\0interface-alphabets';

const rows = ALPHABETS.split('\n').flatMap((line) => {
  const [codes, letters] = line.split(':');
  const languages = codes.split(' ').filter((code) => LOCALES.includes(code));
  return languages.length > 0 ? `${languages.join(' ')}:${letters}` : [];
});

export const splitAlphabets = {
  name: 'split-alphabets',
  enforce: 'pre',
  apply: 'build',
  resolveId: {
    filter: { id: /alphabet-data\.generated/ },
    handler: (_, importer) => (/words[\\/]spelling\.ts$/.test(importer) ? ID : null),
  },
  load: {
    filter: { id: /interface-alphabets$/ },
    handler: () => `export const ALPHABETS = ${JSON.stringify(rows.join('\n'))};`,
  },
};
