import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { translatorFor } from '../../scripts/i18n/catalogue.mjs';
import { describeInBrowser, PROJECTOR, see, useApp } from '../support/browser.ts';
import { button, challenge, message, ready } from '../web/playing.ts';
import { fixture } from '../words/import/reading.ts';

describeInBrowser('parlour.html, opened from disk with no network', () => {
  const app = useApp();
  const requests = [];
  let folder: string;
  let file: string;

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'parlour-file-'));
    file = join(folder, 'parlour.html');
    // Vitest sets NODE_ENV, which would make this a development build.
    const { NODE_ENV, ...env } = process.env;
    execFileSync(process.execPath, ['scripts/release.mjs', 'html', '--out', folder], { env });
  });
  afterEach(() => {
    const isOutside = (url) => !/^(blob|data):/.test(url) && !url.startsWith(pathToFileURL(file).href);
    expect(requests.splice(0).filter(isOutside)).toEqual([]);
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  async function open(hash) {
    const page = await app.open('about:blank', { ...PROJECTOR, offline: true });
    page.context().on('request', (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(file).href + hash);
    return page;
  }

  test('is at most 12 MB, with its licences', () => {
    expect(statSync(file).size).toBeLessThanOrEqual(12_000_000);
    const html = readFileSync(file, 'utf8');
    for (const name of ['## preact', '## pdfkit', '## comlink', 'SIL OPEN FONT LICENSE'])
      expect(html.includes(name), name).toBe(true);
  });

  test('sets homework as a page that plays by itself', async () => {
    const page = await open('#/classes/new?pack=picture-food');
    await button(page, 'Create homework').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save as a file').click(),
    ]);
    const homework = join(folder, 'homework.html');
    await download.saveAs(homework);
    const pupil = await app.open(pathToFileURL(homework).href, { ...PROJECTOR, offline: true });
    await pupil.getByLabel('Your name').fill('Ana');
    await pupil.keyboard.press('Enter');
    await see(pupil.locator('.board img')).toBeVisible();
    await pupil.goto(`${pathToFileURL(file).href}#/homework`);
    await pupil.locator('input[type=file]').setInputFiles(homework);
    await see(pupil.getByRole('heading', { level: 1 })).toHaveText('Food in pictures');
  });

  test('plays a game with a hint, across a reload', async () => {
    const page = await ready(await open(challenge('bulls', { secret: '4567' })));
    await page.keyboard.type('0123\n');
    await see(message(page)).toContainText('0123');
    await page.reload();
    await button(page, 'Hint').click();
    await see(message(page)).toContainText('360 codes');
    await page.keyboard.type('4567\n');
    await see(page.locator('.message.won')).toBeVisible();
  });

  test('has every language, in its workers too', async () => {
    const page = await open('#/');
    await page.getByRole('button', { name: 'Language' }).click();
    await button(page, 'العربية').click();
    await see(page.locator('html')).toHaveAttribute('dir', 'rtl');
    await page.goto(pathToFileURL(file).href + challenge('bulls', { secret: '4567' }));
    await button(page, translatorFor('ar')({ source: 'Hint', context: '' }).join('')).click();
    await see(message(page)).toHaveText(/^[^a-z]*\d{4}[^a-z]*$/i);
  });

  test("deals from a pack, and hints from the coach's words", async () => {
    const page = await ready(await open('#/hangman?pack=spanish'));
    await see(button(page, 'Ñ')).toBeVisible();
    await button(page, 'Hint').click();
    await see(message(page)).toContainText(/Try \p{L}\./u);
  });

  test('reads a list, plays it, and still has it after a reload', async () => {
    const page = await open('#/lists');
    await page.getByLabel('Paste or type your words').fill('owl - Hoots at night');
    await see(page.locator('.list-words img')).toBeVisible();
    await button(page, /^Hangman/).click();
    await ready(page);
    await page.reload();
    await see(page.getByText('Hoots at night')).toBeVisible();
  });

  test('reads a workbook, whose reader the worker loads on demand', async () => {
    const page = await open('#/lists');
    const upload = {
      name: 'words.xlsx',
      mimeType: 'application/octet-stream',
      buffer: Buffer.from(fixture('seaside.xlsx')),
    };
    await page.locator('input[type=file]').setInputFiles(upload);
    await see(page.getByRole('rowheader').first()).toBeVisible();
  });

  test('prints cards as a PDF, and calls a game for them across a reload', async () => {
    const page = await open('#/cards');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download PDF').click(),
    ]);
    expect(readFileSync(await download.path(), 'latin1')).toMatch(/^%PDF-.*NotoSans.*%%EOF\s*$/s);
    await page.getByRole('link', { name: 'Call a game' }).click();
    await see(page.getByText('with 24 cards').first()).toBeVisible();
    await button(page, 'Start').click();
    await button(page, 'Draw a ball').click();
    await see(page.getByText(/(^|\D)1 of \d+ called/)).toBeVisible();
    await page.reload();
    await see(page.getByText(/(^|\D)1 of \d+ called/)).toBeVisible();
  });

  test.each(['#/host', '#/join'])('%s says that rooms need the server', async (hash) => {
    await see((await open(hash)).getByText('Rooms need').first()).toBeVisible();
  });
});
