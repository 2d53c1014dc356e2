// Takes the pictures of docs/guide-teachers.md. `url` is a Parlour with rooms, at an address other than
// localhost, because the app offers no links to localhost.
import { join } from 'node:path';
import { spaceOutPresses } from '../screens/devices.mjs';

const CLUES = {
  owl: 'it hoots at night',
  fox: 'it has a bushy tail',
  otter: 'it swims in rivers',
  hedgehog: 'it has spines',
  rabbit: 'it has long ears',
  badger: 'it has a striped face',
  frog: 'it croaks',
  swan: 'it has a long neck',
  snail: 'it carries its house',
};
/** The words that each pupil misses. */
const MISSES = {
  Ana: ['badger'],
  Ben: ['hedgehog', 'badger', 'otter'],
  Chloe: [],
  Dev: ['hedgehog', 'badger'],
};
const ABSENT = 'Eli';
const WRONG_LETTERS = 'zqjvkm';
const LAPTOP = { width: 1000, height: 620 };
const PHONE = { width: 340, height: 600 };

const press = (page, name) =>
  page.getByRole('button', { name }).or(page.getByRole('link', { name })).last().click();

async function playWord(page, name) {
  await page.locator('main:not(:has(.ending)) .keys').waitFor();
  const text = await page.locator('main').innerText();
  const word = Object.keys(CLUES).find((each) => text.includes(CLUES[each]));
  await page.keyboard.type(MISSES[name].includes(word) ? WRONG_LETTERS : [...new Set(word)].join(''));
}

/** Gives the result as text. */
async function doHomework(page, name, onFirstWord) {
  await page.getByLabel('Your name').fill(name);
  await press(page, 'Start');
  await onFirstWord?.();
  for (const _ of Object.keys(CLUES)) {
    await playWord(page, name);
    await press(page, /Next word|Practise the missed words|Finish/);
  }
  if (MISSES[name].length > 0) await press(page, 'Hand in now');
  return page.getByLabel('Your result as text').inputValue();
}

export async function takeTeacherPictures({ browser, url, folder }) {
  const contexts = [];
  async function open(address, viewport) {
    const options = { viewport, locale: 'en-GB', reducedMotion: 'reduce', serviceWorkers: 'block' };
    const context = await browser.newContext(options);
    contexts.push(context);
    await spaceOutPresses(context);
    const page = await context.newPage();
    await page.goto(new URL(address, url).href);
    return page;
  }
  async function save(page, name) {
    await page.mouse.move(0, 0);
    await page.locator('[aria-busy=true], span.entry-picture').first().waitFor({ state: 'detached' });
    await page.screenshot({ path: join(folder, `teacher-${name}.png`) });
  }

  const teacher = await open('#/lists', { ...LAPTOP, height: 760 });
  const lines = Object.entries(CLUES).map((entry) => entry.join(' - '));
  await teacher.getByLabel('Paste or type your words').fill(lines.join('\n'));
  await teacher.getByLabel('Name', { exact: true }).fill('Wild animals');
  await teacher.locator('img.entry-picture').first().waitFor();
  await save(teacher, 'list');

  await teacher.setViewportSize(LAPTOP);
  await press(teacher, 'Set as homework');
  await teacher.getByLabel('Name of the class').fill('Year 3');
  await press(teacher, 'Create homework');
  const link = await teacher.getByLabel('Link', { exact: true }).inputValue();
  await save(teacher, 'homework');

  const tablet = await open(link, PHONE);
  const results = [];
  for (const name of Object.keys(MISSES)) {
    const showBoard = async () => {
      await tablet.locator('img.entry-picture').waitFor();
      await save(tablet, 'pupil');
    };
    results.push(await doHomework(tablet, name, results.length === 0 ? showBoard : undefined));
    await press(tablet, `Not ${name}?`);
  }

  await press(teacher, 'Collect results');
  await teacher.getByLabel('Paste results').fill(results.join('\n'));
  await press(teacher, 'Add to the mark book');
  await teacher.getByRole('table').waitFor();
  await press(teacher, 'Year 3');
  await teacher.getByLabel('Add pupils').fill(ABSENT);
  await press(teacher, 'Add names');
  await teacher.getByRole('button', { name: ABSENT }).waitFor();
  await press(teacher, 'Wild animals');
  await teacher.getByText('Not handed in').waitFor();
  await teacher.setViewportSize({ ...LAPTOP, height: 760 });
  await save(teacher, 'marks');

  await teacher.setViewportSize(LAPTOP);
  await teacher.goto(new URL('#/lists', url).href);
  await press(teacher, 'Wild animals');
  await press(teacher, 'Host a room');
  await teacher.getByLabel('Teams').selectOption({ label: '2 teams' });
  await press(teacher, 'Open the room');
  const code = await teacher.locator('.room-code').innerText();
  for (const name of Object.keys(MISSES)) {
    const phone = await open(`#/join/${code}`, PHONE);
    await phone.getByLabel('Your name').fill(name);
    await press(phone, /^Join$/);
    await teacher.getByText(name, { exact: true }).waitFor();
  }
  await save(teacher, 'room');

  await Promise.all(contexts.map((context) => context.close()));
}
