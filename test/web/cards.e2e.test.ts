import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { someWords } from '../games/bingo/playing.ts';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { parlour, scratchFile } from '../support/command.ts';
import saved from './fixtures/printed-cards-1.json' with { type: 'json' };
import { button } from './playing.ts';

const withPdfs = it.skipIf(!process.env.PARLOUR_PDFTOTEXT);
const press = (page, name) => button(page, name).click();
const pagesIn = (file) =>
  execFileSync(process.env.PARLOUR_PDFTOTEXT, ['-layout', file, '-'], { encoding: 'utf8' })
    .split('\f')
    .slice(0, -1);

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download PDF')]);
  return pagesIn(await download.path());
}

describeInBrowser('printing cards', () => {
  const app = useApp();

  withPdfs("makes the previewed cards, the same as the command's, and adds to them", async () => {
    const page = await app.open('#/cards');
    await page.getByLabel('90', { exact: true }).check();
    await page.getByLabel('How many').fill('40');
    await page.getByLabel('1', { exact: true }).check();
    await see(page.getByText('Page 1 of 40')).toBeVisible();
    const id = await page.locator('.print-preview text').last().textContent();
    const out = scratchFile('cards.pdf', '');
    parlour(['cards', '--series', id, '--count', '42', '--per-page', '1', '--paper', 'letter', '--out', out]);
    expect(await downloaded(page)).toEqual(pagesIn(out).slice(0, 40));
    await expectAccessible(page);

    await page.reload();
    await page.getByLabel('Start at card').fill('41');
    await page.getByLabel('How many').fill('2');
    expect(await downloaded(page)).toEqual(pagesIn(out).slice(40));
    await page.getByRole('link', { name: 'Call a game' }).click();
    await see(page.getByLabel('Cards in play')).toHaveValue('42');
  });

  withPdfs('prints and calls offline', async () => {
    const page = await app.open('', { serviceWorkers: 'allow' });
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 90_000 });
    await page.context().setOffline(true);
    await page.evaluate(() => location.assign('#/cards'));
    await page.reload();
    expect(await downloaded(page)).toHaveLength(6);
    await page.getByRole('link', { name: 'Call a game' }).click();
    await see(page.locator('.odds')).toContainText('with 24 cards');
    await press(page, 'Start');
    await press(page, 'Draw a ball');
    await see(page.locator('.hall-board .called')).toHaveCount(1);
  });

  withPdfs("fits the command's page to the fonts of the device", async () => {
    const words = ['שלום', 'مستشفى الأطفال الكبير', 'שששששששששששששששששששש', '图书馆里的猫', ...'אבגדה'];
    const out = scratchFile('cards.html', '');
    parlour(['cards', '--words', scratchFile('words.txt', words.join('\n')), '--count', '5', '--out', out]);
    const page = await app.open(pathToFileURL(out).href);
    const widest = (texts) =>
      Math.max(...texts.map((text) => text.getComputedTextLength() / text.dataset.room));
    await see.poll(() => page.locator('[data-room]').evaluateAll(widest)).toBeCloseTo(1, 1);
    expect(pagesIn(scratchFile('printed.pdf', await page.pdf({ preferCSSPageSize: true })))).toHaveLength(2);
  });

  it('says what is wrong, and saves nothing from a job that is stopped', async () => {
    const page = await app.open('#/cards', PHONE);
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    await page.getByLabel('How many').fill('100001');
    await see(page.getByRole('alert')).toContainText('from 1 to 100,000');
    await page.getByLabel('How many').fill('100000');
    await press(page, 'Print');
    await see(page.getByRole('alert')).toContainText('500 pages at a time');
    expect((await overflowOf(page)).across).toBe(0);
    await press(page, 'Download PDF');
    await see(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
    await press(page, 'Stop');
    await see(page.getByRole('button', { name: 'Download PDF' })).toBeVisible();
    expect(downloads).toEqual([]);
  });

  it('makes no guess at the count of a series that was printed elsewhere', async () => {
    const page = await app.open('#/cards');
    await page.getByLabel('Which cards').selectOption('Parlour cards, by the ID on one of them');
    await page.getByLabel('Card ID').fill('5FV3-Z110-0019');
    await page.getByLabel('Start at card').fill('17');
    await page.getByLabel('How many').fill('1');
    await page.evaluate('window.print = () => {}');
    await press(page, 'Print');
    await see(page.getByText('It was first printed elsewhere')).toBeVisible();
    await page.getByRole('link', { name: 'Call a game' }).click();
    await see(page.getByLabel('Cards in play')).toHaveValue('');
  });

  it('calls the clues that the list has now', async () => {
    const page = await app.open('#/cards');
    const saveList = (clue) =>
      page.evaluate(
        (entries) =>
          new Promise((resolve) => {
            const request = indexedDB.open('parlour-lists');
            request.onupgradeneeded = () => request.result.createObjectStore('lists');
            request.onsuccess = () => {
              const list = { format: 1, id: 'week', name: 'Week', lang: 'en', entries };
              request.result
                .transaction('lists', 'readwrite')
                .objectStore('lists')
                .put(list, 'week').onsuccess = resolve;
            };
          }),
        someWords(9).map((word) => ({ word, clue })),
      );
    await saveList(undefined);
    await page.goto(new URL('#/', app.server.url).href);
    await page.goto(new URL('#/cards?list=week', app.server.url).href);
    await page.evaluate('window.print = () => {}');
    await press(page, 'Print');
    await saveList('added');
    await page.getByRole('link', { name: 'Call a game' }).click();
    await page.getByLabel('Call by clue').check();
    for (const name of ['Start', 'Draw a word']) await press(page, name);
    await see(page.locator('.hall-word')).toHaveText('added');
    await saveList('corrected');
    await page.reload();
    await see(page.locator('.hall-word')).toHaveText('corrected');
  });

  it('opens on the words that a list links to', async () => {
    const page = await app.open('#/cards?pack=spanish');
    await see(page.getByRole('combobox', { name: 'Words' })).toHaveValue('pack:spanish');
    await see(page.locator('.print-preview')).toContainText(/A\w{3}-\w{4}-\w{4}-\w{4}/);
  });

  it('reprints word cards noted in format 1, though their list is gone', async () => {
    const page = await app.open('healthz');
    await page.evaluate((values) => {
      for (const [name, value] of Object.entries(values))
        localStorage.setItem(`parlour.${name}`, JSON.stringify(value));
    }, saved);
    await page.goto(new URL('#/cards', app.server.url).href);
    await see(page.locator('.print-preview')).toContainText('Éclair');
    await see(page.locator('.print-preview')).toContainText(saved['printed-cards'].data[0].id);
  });
});
