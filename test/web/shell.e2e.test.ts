import { expect, onTestFinished, test } from 'vitest';
import { hostRoom } from '../../src/client/index.ts';
import { describeInBrowser, PHONE, see, useApp } from '../support/browser.ts';
import { button, challenge, ready } from './playing.ts';

describeInBrowser('the app’s shell', () => {
  const app = useApp();

  test.each([
    ['script', /\.js$/],
    ['style sheet', /\.css$/],
  ])('a %s that failed to load is fetched again, with no reload', async (_, files) => {
    const page = await app.open('#/');
    await see(page.getByRole('link', { name: /My word lists/ })).toBeVisible();
    await page.evaluate(() => Object.assign(window, { isSamePage: true }));
    await page.route(files, (route) => route.abort());
    await page.getByRole('link', { name: /My word lists/ }).click();
    await see(page.getByRole('alert')).toContainText('did not load');
    await page.unroute(files);
    await see(page.getByRole('heading', { level: 1 })).toHaveText(/lists/i);
    expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  });

  test('a room code in the code box leads to that room', async () => {
    const host = await hostRoom(app.server.url, { game: 'hangman', mode: 'race' });
    onTestFinished(() => host.close());
    const page = await app.open('#/', PHONE);
    await page.getByLabel('Got a code').fill(host.code.toLowerCase());
    await page.keyboard.press('Enter');
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await see.poll(() => host.players.map(({ name }) => name)).toEqual(['Ann']);
  });

  test('the Hangman tile shows the picture that is played, and one tap switches it', async () => {
    const page = await app.open('#/', PHONE);
    for (const [label, picture] of [
      ['Play Hangman with balloons', '.balloons'],
      ['Play Hangman with the gallows', '.gallows'],
    ]) {
      await button(page, label).tap();
      await page.locator(`.cover ${picture}`).tap();
      await see(page.locator(`.board ${picture}`)).toBeVisible();
      await page.goBack();
    }
  });

  test('a notice covers none of the board', async () => {
    const page = await app.open('#/', PHONE);
    await page.evaluate(() => localStorage.setItem('parlour.preferences', '{'));
    await page.goto(app.server.url + challenge('hangman', { word: 'cat' }));
    await ready(page);
    const notice = await page.getByRole('complementary').filter({ hasText: 'set aside' }).boundingBox();
    expect((await page.locator('main').boundingBox()).y).toBeGreaterThan(notice.y + notice.height);
  });

  test('after a tap, audio runs again and the wake lock is asked for again', async () => {
    const host = await hostRoom(app.server.url, { game: 'hangman', mode: 'race' });
    onTestFinished(() => host.close());
    const page = await app.open('#/progress', PHONE);
    await page.evaluate(() => {
      Object.assign(window, { locks: [], contexts: [] });
      navigator.wakeLock.request = async () => locks[locks.push({ released: false, release() {} }) - 1];
      window.AudioContext = new Proxy(AudioContext, {
        construct: (Real) => contexts[contexts.push(new Real()) - 1],
      });
    });
    await page.getByLabel('Gentle sounds').check();
    await page.goto(`${app.server.url}#/join/${host.code}`);
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    const state = () =>
      page.evaluate(() => [contexts.map(({ state }) => state), locks.map(({ released }) => released)]);
    await see.poll(state).toEqual([['running'], [false]]);

    // As a screen lock does.
    await page.evaluate(async () => {
      locks[0].released = true;
      await contexts[0].suspend();
    });
    await page.getByRole('heading', { level: 1 }).tap();
    await see.poll(state).toEqual([['running'], [true, false]]);
  });
});
