import { see } from '../../support/browser.ts';
import { scratchFile } from '../../support/command.ts';

export const WEEK = [
  ...['niño - a boy', 'árbol - a tree', 'luna - the moon', 'sol - the sun', 'mar - the sea', 'pez - a fish'],
  ...['flor - a flower', 'nube - a cloud', 'casa - a house', 'arco iris - a rainbow'],
].join('\n');

export const button = (page, name) => page.getByRole('button', { name });
export const box = (page) => page.getByLabel('Paste or type your words');
export const summary = (page) => page.locator('.list-summary');
export const words = (page) => page.locator('.list-words').getByRole('rowheader');

export function openFile(page, name, content) {
  return page.locator('input[type=file]').setInputFiles(scratchFile(name, Buffer.from(content)));
}

/** Through the real clipboard, into whatever has the focus. */
export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** From `#/lists` to the page of a newly saved list. */
export async function save(page, name, text) {
  await box(page).fill(text);
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Save for later').click();
  await see(page.getByRole('heading', { name, level: 2 })).toBeVisible();
}

/** Writes `records` straight into the browser's store of lists, and gives all that it then holds. */
export function storedLists(page, records = []) {
  return page.evaluate(async (added) => {
    const settled = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const opening = indexedDB.open('parlour-lists');
    opening.onupgradeneeded = () => opening.result.createObjectStore('lists');
    const transaction = (await settled(opening)).transaction('lists', 'readwrite');
    for (const record of added) transaction.objectStore('lists').put(record, record.id);
    const all = transaction.objectStore('lists').getAll();
    await new Promise((done) => transaction.addEventListener('complete', done));
    return all.result;
  }, records);
}
