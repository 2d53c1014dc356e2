import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dailyDeal } from '../../src/play/daily/daily.ts';
import { describeInBrowser, PROJECTOR, see, useApp } from '../support/browser.ts';
import { storedLists } from './lists/on-page.ts';
import { button, challenge, giveUp, importFile, message, playList, ready } from './playing.ts';

describeInBrowser('daily puzzles, statistics and backups', () => {
  const app = useApp();
  const figuresOf = (page, game) => page.locator(`section[data-accent="${game}"] dd`);
  const go = (page, address) => page.goto(app.server.url + address);

  test('the daily puzzle changes at local midnight, and its result gives nothing away', async () => {
    const page = await app.open('', { ...PROJECTOR, timezoneId: 'America/New_York' });
    await page.clock.setFixedTime('2022-03-14T00:30:00-04:00');
    await page.getByRole('link', { name: 'Daily Hangman' }).click();
    await see(page.getByText('Daily puzzle 2022-03-14')).toBeVisible();
    const { word } = (await dailyDeal('hangman', '2022-03-14')).value.options;
    await page.keyboard.type(word);
    await button(page, 'Share').click();
    const shared = await page.getByLabel('Result', { exact: true }).inputValue();
    expect(shared).toContain('daily 2022-03-14\nWon with 0 misses');
    expect(shared).not.toContain(word);

    await page.clock.setFixedTime('2022-03-15T00:00:01-04:00');
    await page.reload();
    await see(page.getByText('Daily puzzle 2022-03-15')).toBeVisible();
    await see(page.locator('.word')).toHaveText('');
  });

  test('a daily puzzle begun before midnight survives a reload after it', async () => {
    const page = await app.open('', { ...PROJECTOR, timezoneId: 'UTC' });
    await page.clock.setFixedTime('2022-03-14T23:59:00Z');
    await go(page, '#/bulls?daily');
    await (await ready(page)).keyboard.type('1234\n');
    await page.clock.setFixedTime('2022-03-15T00:01:00Z');
    await page.reload();
    await see(page.locator('.guesses li')).toHaveCount(1);
  });

  test('everything moves to another device in one file, and a second import adds nothing', async () => {
    const page = await playList(app, 'hangman', ['otter']);
    await giveUp(page);
    await go(page, challenge('hangman', { word: 'cat' }));
    await see(page.getByText('Challenge', { exact: true })).toBeVisible();
    await page.keyboard.type('cat');
    await go(page, '#/progress');
    await see(figuresOf(page, 'hangman')).toHaveText(['2', '1', '1', '1', '0']);
    const downloading = page.waitForEvent('download');
    await button(page, 'Export everything').click();
    const file = readFileSync(await (await downloading).path(), 'utf8');

    const other = await app.open('#/progress');
    await importFile(other, file);
    await see(other.getByText(/Added 2 game results, 1 list/)).toBeVisible();
    await importFile(other, file);
    await see(other.getByText(/Added 0 game results, 0 lists and 0/)).toBeVisible();
    await see(figuresOf(other, 'hangman')).toHaveText(['2', '1', '1', '1', '0']);
  });

  test('a backup of format 1 opens whole, with the saved games in it', async () => {
    const page = await app.open('#/progress');
    await importFile(page, readFileSync(new URL('fixtures/backup-1.json', import.meta.url), 'utf8'));
    await see(figuresOf(page, 'hangman')).toHaveText(['1', '0', '0', '0', '0']);
    await see(page.getByLabel('Dark')).toBeChecked();
    await go(page, '#/hangman');
    await see(page.getByText('Word 2 of 2')).toBeVisible();
    await see(page.locator('.lives')).toHaveText('5 lives left');
    await giveUp(page);
    await button(page, 'See how it went').click();
    await see(page.locator('.word-chips li')).toHaveCount(2);
    await button(page, 'Play the whole list again').click();
    await see(message(page)).toContainText('I am thinking of a 4-letter word.');
  });

  test('a backup’s copy of a challenge, with moves, replaces a copy that was only opened', async () => {
    const address = challenge('bulls', { secret: '3826' });
    const page = await ready(await app.open(address));
    await page.keyboard.type('1234\n5678\n9012\n');
    await see(page.locator('.guesses li')).toHaveCount(3);
    await go(page, '#/progress');
    const downloading = page.waitForEvent('download');
    await button(page, 'Export everything').click();

    const other = await ready(await app.open(address));
    await go(other, '#/progress');
    await importFile(other, readFileSync(await (await downloading).path(), 'utf8'));
    await see(other.getByText(/^Added/)).toBeVisible();
    await go(other, address);
    await see(other.locator('.guesses li')).toHaveCount(3);
  });

  test.each([true, false])(
    'advice on keeping lists safe depends on persistent storage (granted: %s)',
    async (isGranted) => {
      const page = await app.open('#/');
      await page.evaluate((answer) => {
        navigator.storage.persist = async () => answer;
      }, isGranted);
      await go(page, '#/progress');
      const advice = page.getByText('This browser may erase your lists');
      await see(advice).toBeVisible();
      const list = { id: 'week', name: 'This week', lang: 'en', entries: [{ word: 'otter' }] };
      await importFile(page, { parlour: 'backup', format: 1, results: [], lists: [list], stored: {} });
      await see(page.getByText('1 list')).toBeVisible();
      await see(advice).toHaveCount(isGranted ? 0 : 1);
    },
  );

  test.each([
    ['{"parlour":"backup","format":1,"resu', 'cut short'],
    ['{"parlour":"backup","format":2}', 'newer Parlour'],
    ['{"parlour":"backup","format":1,"results":[{}],"lists":[],"stored":{"a":"b"}}', 'damaged, in “results”'],
    ['{"parlour":"backup","format":1,"results":[],"lists":[7],"stored":{"a":"b"}}', 'damaged, in “lists”'],
  ])('the file %s is refused, and changes nothing', async (file, cause) => {
    const page = await app.open('#/progress');
    await importFile(page, file);
    await see(page.getByRole('alert')).toContainText(cause);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test('an import leaves a list from a newer Parlour as it is', async () => {
    const page = await app.open('#/progress');
    const newer = { format: 2, id: 'week', pages: ['owl'] };
    await storedLists(page, [newer]);
    const list = { id: 'week', name: 'This week', lang: 'en', entries: [{ word: 'otter' }] };
    await importFile(page, { parlour: 'backup', format: 1, results: [], lists: [list], stored: {} });
    await see(page.getByText('1 list')).toBeVisible();
    expect(await storedLists(page)).toEqual(
      expect.arrayContaining([newer, expect.objectContaining({ name: 'This week' })]),
    );
  });
});
