import { expect, test } from 'vitest';
import { loadPack, startGame } from '../../src/index.ts';
import { secretOf } from '../games/playing.ts';
import { describeInBrowser, see, useApp } from '../support/browser.ts';
import { button, challenge, giveUp, message, ready, savedPuzzle } from './playing.ts';

describeInBrowser('solo games are not lost', () => {
  const app = useApp();
  const open = async (address) => ready(await app.open(address));
  const guesses = (page) => page.locator('.guesses li');
  // A seed makes sure that none of these tests' guesses wins by luck.
  const SEEDED = '#/bulls?seed=harbour';

  async function storeAndReload(page, name, text) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`parlour.${name}`, text]);
    await page.reload();
    await ready(page);
  }

  test('a seed deals what the library deals, in the first round and the next', async () => {
    const page = await open('#/hangman?seed=harbour');
    for (const round of [0, 1]) {
      const session = startGame('hangman', { seed: 'harbour', round }).value;
      session.play(':giveup');
      await giveUp(page);
      await see(message(page)).toContainText(`"${session.answer}"`);
      await button(page, 'Play again').click();
    }
  });

  test("an address's seed holds with its pack, and with new settings", async () => {
    const page = await open('#/hangman?seed=harbour&pack=food');
    const { words } = (await loadPack('food')).value;
    const secret = `"${secretOf('hangman', { seed: 'harbour', words })}"`;
    await giveUp(page);
    await see(message(page)).toContainText(secret);
    await button(page, 'Settings').click();
    await page.getByLabel('Lives').fill('3');
    await button(page, 'Start a new game').click();
    await see(page.locator('.lives')).toHaveText('3 lives left');
    await giveUp(page);
    await see(message(page)).toContainText(secret);
  });

  test('a reload resumes the game, and a second tab follows it', async () => {
    const page = await open(SEEDED);
    await page.keyboard.type('1234\n56');
    await page.reload();
    await see(guesses(page)).toHaveCount(1);
    await see(page.locator('.entry')).toHaveText('56');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await (await ready(other)).keyboard.type('78\n');
    await see(guesses(page)).toHaveCount(2);
    await page.keyboard.type('9012\n');
    await see(guesses(other)).toHaveCount(3);
  });

  test('new settings ask before they replace a game, and impossible ones say why', async () => {
    const page = await open(SEEDED);
    await page.keyboard.type('1234\n');
    await button(page, 'Settings').click();
    await page.getByLabel('Preset').selectOption({ label: 'Custom' });
    await page.getByLabel('Symbols', { exact: true }).fill('123');
    await button(page, 'Start a new game').click();
    await see(page.getByRole('alert')).toContainText('symbols');
    await page.getByLabel('Symbols', { exact: true }).fill('123456');
    await button(page, 'Start a new game').click();
    await button(page, 'Keep playing').click();
    await see(guesses(page)).toHaveCount(1);
    await button(page, 'Start a new game').click();
    await button(page.getByRole('dialog', { name: 'Start a new game?' }), 'Start a new game').click();
    await see(message(page)).toContainText('from 123456');
  });

  test('a damaged game is set aside with a message, and others are untouched', async () => {
    const page = await open('#/hangman');
    const hangman = await savedPuzzle(page, 'hangman');
    await page.goto(`${app.server.url}#/bulls`);
    await see(guesses(page)).toHaveCount(0);
    await see(page.locator('.entry')).toBeVisible();
    await storeAndReload(page, 'game.bulls', '{"format":1,"da');
    await see(page.getByText(/Saved game of Bulls and Cows” is damaged/)).toBeVisible();
    expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"format":1,"da');
    expect(await savedPuzzle(page, 'hangman')).toEqual(hangman);
  });

  test('a game from a newer release is never overwritten', async () => {
    const page = await open('#/bulls');
    await storeAndReload(page, 'game.bulls', '{"format":99}');
    await see(page.getByText(/comes from a newer Parlour/)).toBeVisible();
    await page.keyboard.type('1234\n');
    await see(guesses(page)).toHaveCount(1);
    expect(await page.evaluate(() => localStorage.getItem('parlour.game.bulls'))).toBe('{"format":99}');
  });

  test('a full store says so, and play goes on', async () => {
    const page = await open(SEEDED);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await page.keyboard.type('1234\n5678\n');
    await see(page.getByText(/storage is full or blocked/)).toBeVisible();
    await see(guesses(page)).toHaveCount(2);
  });

  test('a secret set for a friend opens from the home page, and a cut code is refused', async () => {
    const page = await open('#/hangman');
    await button(page, 'Challenge a friend').click();
    await page.getByLabel('My own secret').check();
    await page.getByLabel('Secret word or phrase').fill('123');
    await button(page, 'Make the challenge').click();
    await see(page.getByRole('alert')).toContainText('letter');
    await page.getByLabel('Secret word or phrase').fill('otter');
    await button(page, 'Make the challenge').click();
    await see(page.getByText(/works only on this computer/)).toBeVisible();
    const code = await page.getByLabel('Code', { exact: true }).inputValue();

    const friend = await app.open();
    await friend.getByLabel(/Got a code/).fill(code.slice(0, -3));
    await button(friend, 'Open').click();
    await see(friend.getByRole('alert')).toContainText('damaged or cut short');
    await friend.goBack();
    await friend.getByLabel(/Got a code/).fill(code);
    await button(friend, 'Open').click();
    await (await ready(friend)).keyboard.type('oter');
    await see(message(friend)).toContainText('You won');
  });

  test('a finished link hides its answer from the next player, but not from a reload', async () => {
    const page = await open(challenge('hangman', { word: 'otter' }));
    await giveUp(page);
    await page.reload();
    await see(message(page)).toContainText('otter');
    const next = await page.context().newPage();
    await next.goto(page.url());
    await see(button(next, 'See the finished game')).toBeVisible();
    expect(await next.locator('body').textContent()).not.toMatch(/otter/i);
    await button(next, 'Play it from the start').click();
    await see(message(next)).toContainText('I am thinking of a 5-letter word');
  });

  test('the same secret can be set twice', async () => {
    const page = await open('#/hangman');
    for (const _ of [1, 2]) {
      await button(page, 'Challenge a friend').click();
      await page.getByLabel('My own secret').check();
      await page.getByLabel('Secret word or phrase').fill('ox');
      await button(page, 'Make the challenge').click();
      await button(page, 'Play it on this device').click();
      await see(message(page)).toContainText('I am thinking of a 2-letter word');
      await page.keyboard.type('ox');
      await see(message(page)).toContainText('You won');
    }
  });

  test('a tab that has fallen behind does not overwrite the newer game', async () => {
    const page = await open(SEEDED);
    await page.keyboard.type('1234\n');
    await button(page, 'Give up').click();
    const other = await page.context().newPage();
    await other.goto(page.url());
    await (await ready(other)).keyboard.type('5678\n');
    await see(guesses(page)).toHaveCount(2);
    await button(page.getByRole('dialog'), 'Give up').click();
    await page.reload();
    await see(guesses(page)).toHaveCount(2);
  });

  test('a game is counted although its page closed before it could be', async () => {
    const page = await open(SEEDED);
    await button(page, 'Give up').click();
    const confirm = button(page.getByRole('dialog'), 'Give up');
    await see(confirm).toBeVisible();
    await page.route('**/assets/**', (route) => route.abort());
    await confirm.click();
    await see(page.locator('.message.lost')).toBeVisible();
    await page.unroute('**/assets/**');
    const counted = () =>
      page.evaluate(() => JSON.parse(localStorage.getItem('parlour.results'))?.data.length);
    expect(await counted()).toBeUndefined();
    await page.reload();
    await see.poll(counted).toBe(1);
  });
});
