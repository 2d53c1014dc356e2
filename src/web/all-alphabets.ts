// The table of alphabets is 3.5 kB of gzipped script, and a first game needs one row of it. So the page
// starts with the rows of the interface's languages (scripts/web/split-alphabets.mjs), and whatever may deal
// words in another language imports this file: routes.ts for every other page, and in a solo game the
// dialogs and deal-in-worker.ts. Workers have the whole table, and a dealt puzzle carries its own keys.

import { ALPHABETS } from '../words/alphabet-data.generated.ts';
import { setAlphabetTable } from '../words/spelling.ts';

setAlphabetTable(ALPHABETS);
