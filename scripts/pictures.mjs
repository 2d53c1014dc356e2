// `npm run pictures` retakes the manual's pictures. `npm run pictures -- bingo` retakes one set.
import { takeBingoPictures } from './pictures/bingo.mjs';
import { takeReadmePictures } from './pictures/readme.mjs';
import { takeTeacherPictures } from './pictures/teachers.mjs';
import { withApp } from './screens/with-app.mjs';

const SETS = { readme: takeReadmePictures, teachers: takeTeacherPictures, bingo: takeBingoPictures };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SETS);
const unknown = names.find((name) => !Object.hasOwn(SETS, name));
if (unknown) throw new Error(`No set "${unknown}". The sets are ${Object.keys(SETS).join(', ')}.`);

await withApp(async ({ browser, appUrl }) => {
  for (const name of names) await SETS[name]({ browser, url: appUrl, folder: 'docs/pictures' });
});
