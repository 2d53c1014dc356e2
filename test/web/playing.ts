import { codeFor, startGame } from '../../src/index.ts';
import { see } from '../support/browser.ts';

/** The address of a challenge with a known secret. */
export function challenge(game, options) {
  return `#/${game}?code=${codeFor(startGame(game, options).value)}`;
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const message = (page) => page.locator('.message');

/** Waits until the board is there to hear keys. */
export async function ready(page) {
  await see(message(page)).toBeVisible();
  return page;
}

/** Types keys that Playwright's US keyboard lacks. */
export async function sendKeys(page, ...keys) {
  await page.evaluate((all) => {
    for (const key of all)
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  }, keys);
}

export async function giveUp(page) {
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').click();
  await see(page.locator('.message.lost')).toBeVisible();
}

/** The secret of the game that this device has saved. */
export function savedPuzzle(page, name) {
  return page.evaluate(
    (key) => JSON.parse(localStorage.getItem(key)).data.record.puzzle,
    `parlour.game.${name}`,
  );
}

export async function importFile(page, content) {
  const buffer = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
  await page
    .getByLabel('Import a file')
    .setInputFiles({ name: 'parlour.json', mimeType: 'application/json', buffer });
}

/** Puts a list with the id `week` on the device, and opens `game` with it. */
export async function playList(app, game, words, { lang = 'en', device = undefined } = {}) {
  const page = await app.open('#/progress', device);
  const list = { id: 'week', name: 'This week', lang, entries: words.map((word) => ({ word })) };
  await importFile(page, { parlour: 'backup', format: 1, results: [], lists: [list], stored: {} });
  await see(page.getByText('1 list')).toBeVisible();
  await page.goto(`${app.server.url}#/${game}?list=week`);
  return ready(page);
}

/** Changes the words of the list `week`, as the lists page does from another tab. */
export function editList(page, words) {
  return page.evaluate(
    async (entries) => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('parlour-lists'));
      const lists = () => database.transaction('lists', 'readwrite').objectStore('lists');
      const list = await done(lists().get('week'));
      await done(lists().put({ ...list, entries }, 'week'));
    },
    words.map((word) => ({ word })),
  );
}
