import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  describeInBrowser,
  expectAccessible,
  overflowOf,
  PHONE,
  see,
  useApp,
} from '../../support/browser.ts';
import { box, button, openFile, save, storedLists, WEEK, words } from './on-page.ts';

// As the first release stored it. It must always open.
const FIRST_FORMAT = {
  format: 1,
  id: 'a1',
  name: 'Birds',
  lang: 'en',
  entries: [{ word: 'owl', clue: 'Hoots' }],
};

describeInBrowser('a saved list', () => {
  const app = useApp();
  const allLists = (page) => page.getByRole('link', { name: 'All lists' }).click();

  test('is edited, added to, renamed and deleted, on a phone', async () => {
    const page = await app.open('#/lists', PHONE);
    await save(page, 'Birds', 'owl - Hoots\nhen - Clucks\njay - Chatters');
    await button(page, 'Edit owl').press('Enter');
    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.type('HEN\n');
    await see(page.getByRole('alert')).toHaveText('"hen" is in the list already.');
    await expectAccessible(page);
    await page.getByLabel('Word', { exact: true }).fill('barn owl');
    await page.keyboard.press('Enter');
    await see(button(page, 'Edit barn owl')).toBeFocused();
    await button(page, 'Edit hen').tap();
    await button(page, 'Remove this word').tap();
    await button(page, 'Add a word').tap();
    await page.keyboard.type('wren\n');
    await see(page.getByText('Added "wren".')).toBeVisible();
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Paste more' }).tap();
    await box(page).fill('JAY\nrook');
    await button(page, 'Add to the list').tap();
    await see(page.getByText('1 word that the list already had')).toBeVisible();
    await page.reload();
    await button(page, 'Name and language').tap();
    await page.getByLabel('Name', { exact: true }).fill('Vögel'.repeat(12));
    await page.getByLabel('Language of the words').selectOption('de');
    await button(page, /^Save$/).tap();
    await see(page.getByText('4 words, German')).toBeVisible();
    await page.reload();
    await see(words(page)).toHaveText(['barn owl', 'jay', 'wren', 'rook']);
    expect((await overflowOf(page)).across).toBe(0);
    await expectAccessible(page);

    await button(page, 'Delete').tap();
    await button(page, 'Cancel').tap();
    expect(await storedLists(page)).toHaveLength(1);
    await button(page, 'Delete').tap();
    await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).tap();
    await see(box(page)).toBeVisible();
    expect(await storedLists(page)).toEqual([]);
  });

  test('keeps the changes made in two tabs', async () => {
    const first = await app.open('#/lists');
    await save(first, 'Birds', 'owl');
    const second = await first.context().newPage();
    await second.goto(first.url());
    await see(words(second)).toHaveText(['owl']);
    for (const [page, word] of [
      [first, 'hen'],
      [second, 'jay'],
    ]) {
      await button(page, 'Add a word').click();
      await page.keyboard.type(`${word}\n`);
      await see(page.getByText(`Added "${word}".`)).toBeVisible();
    }
    expect((await storedLists(first))[0].entries.map(({ word }) => word)).toEqual(['owl', 'hen', 'jay']);
    await first.keyboard.press('Escape');
    await see(words(first)).toHaveText(['owl', 'hen', 'jay']);
    await button(first, 'Share or export').click();
    const [file] = await Promise.all([
      first.waitForEvent('download'),
      button(first, 'Export as CSV').click(),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toContain('jay');
  });

  test('stays text in the page and in a spreadsheet, and its export reads back unchanged', async () => {
    const page = await app.open('#/lists');
    await save(page, '<i>Sums</i>', 'Word;Clue\n=1+1;@two\n<img src=x>;-a, "b"');
    await see(words(page)).toHaveText(['=1+1', '<img src=x>']);
    await see(page.locator('main :is(img, i)')).toHaveCount(0);
    await button(page, 'Share or export').click();
    const [saved] = await Promise.all([page.waitForEvent('download'), button(page, 'Export as CSV').click()]);
    await page.keyboard.press('Escape');
    const csv = readFileSync(await saved.path());
    expect(String(csv)).toContain(`"'=1+1","'@two"`);
    await allLists(page);
    await openFile(page, 'Again.csv', csv);
    await button(page, 'Save for later').click();
    await see(page.getByRole('heading', { name: 'Again' })).toBeVisible();
    const [one, other] = await storedLists(page);
    expect(other.entries).toEqual(one.entries);
  });

  test('travels in a link that no server sees, and is saved once however often it is opened', async () => {
    const teacher = await app.open('#/lists');
    await save(teacher, 'Semana 3', WEEK);
    await button(teacher, 'Share or export').click();
    const link = await teacher.getByLabel('Link').inputValue();
    expect(link.split('#')[0]).toBe(app.server.url);
    await see(teacher.getByText('works only on this computer')).toBeVisible();
    await expectAccessible(teacher);

    const pupil = await app.open(link);
    await see(pupil.getByText('10 words, Spanish')).toBeVisible();
    await see(words(pupil)).toHaveCount(0);
    for (const game of ['Bulls and Cows', 'Bingo']) {
      await pupil.goto(link);
      await button(pupil, new RegExp(`^${game}`)).click();
      await see(pupil.getByRole('heading', { name: game, level: 1 })).toBeVisible();
    }
    await see(pupil.getByText('arco iris').or(pupil.getByText('luna')).first()).toBeVisible();
    expect(await storedLists(pupil)).toEqual([
      { ...(await storedLists(teacher))[0], id: expect.any(String) },
    ]);
    await pupil.goto(link.slice(0, -20));
    await see(pupil.getByRole('alert')).toContainText('cut short');
  });

  test('goes to the card printer in one tap, and so does a pack', async () => {
    const page = await app.open('#/lists');
    const chosen = page.getByRole('combobox', { name: 'Words' }).locator(':checked');
    await save(page, 'Semana 3', WEEK);
    await button(page, /^Print bingo cards/).click();
    await see(chosen).toHaveText('Semana 3 (10 words)');
    await page.goto(`${app.server.url}#/lists/pack/food`);
    await button(page, /^Print bingo cards/).click();
    await see(chosen).toHaveText('Food and drink');
  });

  test('of the first format opens, while a damaged or newer one is left as it is', async () => {
    const page = await app.open('#/');
    const records = [FIRST_FORMAT, { format: 1, id: 'b2', entries: 7 }, { format: 2, id: 'c3' }];
    await storedLists(page, records);
    await page.goto(`${app.server.url}#/lists`);
    await see(page.getByText('One of your lists is damaged.')).toBeVisible();
    await see(page.getByText('made by a newer Parlour')).toBeVisible();
    await page.getByRole('link', { name: /^Birds/ }).click();
    await see(page.getByRole('row', { name: /owl Hoots/ })).toBeVisible();
    expect(await storedLists(page)).toEqual(records);
  });

  test.each([
    ['full', 'IDBObjectStore', 'put', 'QuotaExceededError'],
    ['blocked', 'IDBFactory', 'open', 'SecurityError'],
  ])('is still played when the store is %s, which is said', async (_, ...failure) => {
    const page = await app.open('#/lists');
    await page.addInitScript(([kind, method, name]) => {
      window[kind].prototype[method] = () => {
        throw new DOMException('Refused', name);
      };
    }, failure);
    await page.reload();
    await save(page, 'Birds', 'owl - It hoots');
    await see(page.getByText('storage is full or blocked')).toBeVisible();
    await see(page.getByText('Export it before you close the page')).toBeVisible();
    await button(page, 'Dismiss').click();
    await button(page, /^Hangman/).click();
    await see(page).toHaveURL(/#\/hangman/);
    await see(page.getByText('It hoots')).toBeVisible();
  });

  test('can start as a built-in pack, which loads only when opened and is played without a copy', async () => {
    const page = await app.open('#/lists');
    const loaded = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType('resource')
          .map(({ name }) => name)
          .join(),
      );
    await see(page.getByRole('link', { name: /^Spanish/ })).toBeVisible();
    expect(await loaded()).not.toContain('spanish');
    await page.getByRole('link', { name: /^Spanish/ }).click();
    await page.getByLabel('Level').selectOption('Easy');
    await see(page.getByRole('heading', { name: 'Spanish · Easy' })).toBeVisible();
    expect(await loaded()).toContain('spanish');
    await expectAccessible(page);
    await button(page, /^Hangman/).click();
    await see(button(page, /^Ñ/)).toBeVisible();
    expect(await storedLists(page)).toEqual([]);
    await page.goBack();
    await button(page, 'Make my own copy').click();
    await see(button(page, 'Add a word')).toBeVisible();
  });

  test('words that are being typed outlive a reload, until they are saved', async () => {
    const page = await app.open('#/lists');
    await box(page).fill('owl - hoots');
    await page.reload();
    await see(box(page)).toHaveValue('owl - hoots');
    await save(page, 'Birds', 'owl - hoots');
    await page.goto(`${app.server.url}#/lists`);
    await page.reload();
    await see(box(page)).toHaveValue('');
  });
});
