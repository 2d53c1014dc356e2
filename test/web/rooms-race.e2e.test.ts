import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playAll } from '../rooms/hosting.ts';
import { networkTo } from '../rooms/network.ts';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { button, importFile, message, ready } from './playing.ts';
import {
  byKeyboard,
  dialog,
  endRound,
  field,
  joinAs,
  joinBot,
  named,
  ON_A_NAME,
  openRoom,
  rowsOf,
} from './rooms-steps.ts';

const FITS = { across: 0, down: 0 };

describeInBrowser('a race in the browser', () => {
  const app = useApp(ON_A_NAME);

  async function hostOwnWord(word, url = named(app.server.url)) {
    const host = await app.open(`${url}#/host`);
    await byKeyboard(field(host, 'Parlour'), 'ArrowRight');
    await field(host, 'Secret word or phrase').fill(word);
    return host;
  }

  test('is played by keyboard, over plain HTTP on a name, with WebSockets blocked', async () => {
    const url = named((await networkTo(app.server.url, { webSockets: false })).url);
    const host = await hostOwnWord('walrus', url);
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await expectAccessible(host);
    const polled = host.waitForResponse(/transport=polling/);
    const code = await openRoom(host);
    await polled;
    await see(host.getByRole('img', { name: `QR code for ${url}#/join/${code}` })).toBeVisible();
    await see(button(host, 'Start')).toBeDisabled();

    const ana = await joinAs(app, url, code, 'Ana');
    const ben = await joinAs(app, url, code, '<b>Ben</b>');
    await see(host.getByRole('listitem')).toHaveText(['<b>Ben</b>', 'Ana']);
    await expectAccessible(host);
    await expectAccessible(ana);

    await byKeyboard(button(host, 'Start'));
    await (await ready(ben)).keyboard.type('zwalrus');
    await see(ben.getByText('Waiting for the others')).toBeVisible();
    await see(host.getByRole('listitem').last()).toContainText('solved it: 1 miss');
    await (await ready(ana)).keyboard.type('wal');
    await see(host.getByRole('listitem').first()).toContainText('50%');
    for (const page of [host, ana]) {
      expect(await page.content()).not.toMatch(/walrus|w, a, l, r/i);
      expect(await overflowOf(page)).toEqual(FITS);
      await expectAccessible(page);
    }
    await see(host.getByRole('img', { name: 'The word' })).toHaveText('');

    // Ana is the slower, but misses count before time.
    await ana.keyboard.type('rus');
    await see(host.getByRole('img', { name: 'The word' })).toHaveText('WALRUS');
    expect((await rowsOf(host)).map((cells) => cells.slice(0, 3))).toEqual([
      ['1', 'Ana', '0'],
      ['2', '<b>Ben</b>', '1'],
    ]);
    await see(host.getByText('Ana wins!')).toBeVisible();
    await see(ben.getByText('2nd in this round')).toBeVisible();
    await expectAccessible(host);
    await byKeyboard(button(ben, 'Leaderboard'));
    await see(ben.locator('tr[aria-current="true"]')).toContainText('Ben');
    await expectAccessible(ben);

    // The word that everyone has seen is not dealt again, and is not stored.
    await byKeyboard(button(host, 'Next secret'));
    await see(field(host, 'Secret word or phrase')).toHaveValue('');
    await byKeyboard(button(host, 'Go on with this'));
    await see(host.getByRole('alert')).toHaveText('Give your secret.');
    await expectAccessible(host);
    expect(await host.evaluate(() => JSON.stringify(localStorage))).not.toContain('walrus');
  });

  test.each([
    ['Hangman', 'Secret word or phrase', 'walrus', 'pigeon'],
    ['Bulls and Cows', 'Secret code', '3826', '1907'],
    ['Ghost Hunt', 'Secret tiles', 'A1,C2', 'B4,E5'],
  ])('the set-up of %s looks the same for two secrets', async (game, label, ...secrets) => {
    const host = await app.open('#/host');
    await field(host, game).check();
    await field(host, 'I do').check();
    const pictures = [];
    for (const secret of secrets) {
      await field(host, label).fill(secret);
      pictures.push(await field(host, label).screenshot());
    }
    expect(pictures[0].equals(pictures[1])).toBe(true);
  });

  test('a refusal quotes a secret only while it is shown', async () => {
    const host = await app.open('#/host');
    await field(host, 'Bulls and Cows').check();
    await field(host, 'I do').check();
    await field(host, 'Secret code').fill('7712');
    await button(host, 'Open the room').click();
    await see(host.getByRole('alert')).toHaveText(/^\D+will not do\D+$/);
    await host.getByLabel('Show the secret').check();
    await button(host, 'Open the room').click();
    await see(host.getByRole('alert')).toContainText('"7" is there twice');
  });

  test("a teacher's list is raced to the end, and shows which word was hard", async () => {
    const host = await app.open('#/progress');
    const entries = [{ word: 'thé' }, { word: 'fromage' }];
    const lists = [{ id: 'week', name: 'This week', lang: 'fr', entries }];
    await importFile(host, { parlour: 'backup', format: 1, results: [], lists, stored: {} });
    await see(host.getByText('1 list')).toBeVisible();
    await host.goto(`${app.server.url}#/lists/week`);
    await button(host, /^Host a room/).click();
    await see(host.getByText('2 words to go round')).toBeVisible();
    await field(host, 'Rounds').fill('2');
    await field(host, 'Time for a round').selectOption('10 minutes');
    const code = await openRoom(host);
    const [ana, ben] = [await joinBot(app, code, 'Ana'), await joinBot(app, code, 'Ben')];

    for (const next of ['Start', 'Next round']) {
      await button(host, next).click();
      await see(host.getByRole('timer')).toHaveText(/(10:00|9:\d\d)$/);
      await see.poll(() => [ana.status, ben.status]).toEqual(['playing', 'playing']);
      const isShort = ana.view.letters.length === 3;
      await playAll(ben, isShort ? 'the' : 'fromage');
      await playAll(ana, isShort ? 'zthe' : [':giveup']);
    }
    const standings = host.locator('.room-leaders', { hasText: 'Final standings' });
    await see(standings).toBeVisible();
    expect((await rowsOf(standings)).map((cells) => cells.slice(0, 4))).toEqual([
      ['1', 'Ben', '2', '0'],
      ['2', 'Ana', '1', '1'],
    ]);

    await button(host, 'Results').click();
    await see
      .poll(() => rowsOf(dialog(host, 'Results')))
      .toEqual([
        ['fromage', '1 of 2', '0'],
        ['thé', '2 of 2', '0.5'],
      ]);
    await expectAccessible(host);
    const saving = host.waitForEvent('download');
    await button(host, 'Download who solved what').click();
    const csv = readFileSync(await (await saving).path(), 'utf8');
    expect(csv).toMatch(/^\uFEFFRound,/);
    expect(csv).toContain('Hangman,fromage,Ana,no');
  });

  test('whoever gives up waits for the answer, and a pause stops every board', async () => {
    const host = await hostOwnWord('walrus');
    const code = await openRoom(host);
    const ana = await joinAs(app, app.server.url, code, 'Ana');
    await joinBot(app, code, 'Ben');
    await button(host, 'Start').click();
    await byKeyboard(button(host, 'Pause'));
    await see(ana.getByText('Paused')).toBeVisible();
    await see(button(ana, 'W')).toBeDisabled();
    await byKeyboard(button(host, 'Resume'));
    await see(button(ana, 'W')).toBeEnabled();
    await button(ana, 'Give up').click();
    await button(ana.getByRole('dialog'), 'Give up').click();
    await see(message(ana)).toHaveText('Not this time.');
    await endRound(host);
    await see(message(ana)).toContainText('The word was "walrus"');
    await see(host.getByText('Nobody solved it.')).toBeVisible();
    const late = await joinAs(app, app.server.url, code, 'Cy');
    await see(late.getByText('Waiting for the host to start')).toBeVisible();
  });

  test('a long phrase and its clue stay clear of the names', async () => {
    const host = await hostOwnWord('the quick internationalisation of a very lazy dog');
    await field(host, 'Clue, if you like').fill('It goes on and on. '.repeat(7));
    await joinBot(app, await openRoom(host), 'Ana');
    async function expectClueAbove(names) {
      const [clue, below] = [await host.locator('.clue').boundingBox(), await names.boundingBox()];
      expect(clue.y + clue.height).toBeLessThanOrEqual(below.y);
      expect(await overflowOf(host)).toEqual(FITS);
    }
    await button(host, 'Start').click();
    await expectClueAbove(host.getByRole('region', { name: 'Progress' }));
    await endRound(host);
    await see(host.getByText('Nobody solved it.')).toBeVisible();
    await expectClueAbove(host.getByRole('region', { name: 'Leaderboards' }));
  });

  test('a crowd is drawn in part, with those ahead first, on a projector and on a phone', async () => {
    const host = await app.open('#/host');
    await field(host, 'Ghost Hunt').check();
    await field(host, 'I do').check();
    await field(host, 'Secret tiles').fill('a1, c2');
    const code = await openRoom(host);
    const crowd = await Promise.all(
      Array.from({ length: 60 }, (_, at) => joinBot(app, code, `Player ${at}`)),
    );
    const last = await joinBot(app, code, 'Zoe');
    await see(host.getByText('and 21 more')).toBeVisible();
    await button(host, 'Start').click();
    await see.poll(() => crowd[0].status && last.status).toBe('playing');
    await playAll(last, ['A1']);
    await see(host.getByRole('listitem').first()).toContainText('Zoe 50%');
    await see(host.getByRole('listitem')).toHaveCount(40);
    await expectAccessible(host);
    expect(await overflowOf(host)).toEqual(FITS);
    await button(host, 'Players (61)').click();
    await field(host, 'Find a name').fill('zo');
    await see(dialog(host, 'Players').getByRole('listitem')).toHaveText([/^Zoe/]);
    await host.keyboard.press('Escape');
    await host.setViewportSize(PHONE.viewport);
    expect((await overflowOf(host)).across).toBe(0);
  });
});
