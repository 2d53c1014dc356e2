import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playAll } from '../rooms/hosting.ts';
import { networkTo } from '../rooms/network.ts';
import {
  describeInBrowser,
  expectAccessible,
  overflowOf,
  PHONE,
  PROJECTOR,
  see,
  useApp,
} from '../support/browser.ts';
import { button, importFile, message } from './playing.ts';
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
  typeMoves,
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
    await typeMoves(ben, 'zwalrus');
    await see(ben.getByText('Waiting for the others')).toBeVisible();
    await see(host.getByRole('listitem').last()).toContainText('Solved. 1 miss');
    await typeMoves(ana, 'wal');
    await see(host.getByRole('listitem').first()).toContainText('50%');
    for (const page of [host, ana]) {
      expect(await page.content()).not.toMatch(/walrus|w, a, l, r/i);
      expect(await overflowOf(page)).toEqual(FITS);
      await expectAccessible(page);
    }
    await see(host.getByRole('img', { name: 'The word' })).toHaveText('');

    // Ana is the slower, but misses count before time.
    await typeMoves(ana, 'rus');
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
    await byKeyboard(button(host, 'Continue'));
    await see(host.getByRole('alert')).toContainText('secret');
    await expectAccessible(host);
    expect(await host.evaluate(() => JSON.stringify(localStorage))).not.toContain('walrus');
  });

  test('a second tab asks for a new secret too, with the rules of the last', async () => {
    const host = await app.open('#/host');
    const code = await openRoom(host);
    const secondTab = await host.context().newPage();
    await secondTab.goto(host.url());
    const ana = await joinBot(app, code, 'Ana');
    await button(host, 'Change the game').click();
    await field(host, 'I do').check();
    await field(host, 'Secret word or phrase').fill('cat');
    await field(host, 'Lives').fill('9');
    await button(host, 'Continue').click();
    await button(host, 'Start').click();
    await see.poll(() => ana.status).toBe('playing');
    await playAll(ana, 'cat');
    await button(secondTab, 'Next secret').click();
    await see(field(secondTab, 'Secret word or phrase')).toHaveValue('');
    await see(field(secondTab, 'Lives')).toHaveValue('9');
  });

  test('those who leave or are away hold nobody up, and count as absent', async () => {
    const host = await hostOwnWord('cat');
    const code = await openRoom(host);
    const ana = await joinAs(app, app.server.url, code, 'Ana');
    const ben = await joinBot(app, code, 'Ben');
    (await joinBot(app, code, 'Cy')).close();
    await see(host.getByText('Cy (away)')).toBeVisible();
    await button(host, 'Start').click();
    await see.poll(() => ben.status).toBe('playing');
    await playAll(ben, 'zcat');
    await button(ana, 'Settings').click();
    await button(ana, 'Leave the room').click();
    await button(ana, 'Leave').click();
    await see(ana.getByRole('heading', { name: 'You have left the room.' })).toBeVisible();
    await see(host.getByText('Solved by 1 of 1 player · 1 absent')).toBeVisible();
    await button(host, 'Results').click();
    await see.poll(() => rowsOf(dialog(host, 'Results'))).toEqual([['cat', '1 of 1', '1']]);
    await ana.getByRole('link', { name: 'Join a room' }).click();
    await see(field(ana, 'Room code')).toBeVisible();
    await see(ana.getByRole('link', { name: 'Ana' })).toHaveCount(0);
  });

  test('a double click starts the next round and nothing else, and a result outlasts a late click', async () => {
    const host = await app.open('#/host', { ...PROJECTOR, realTiming: true });
    const ana = await joinBot(app, await openRoom(host), 'Ana');
    const centreOf = async (name) => {
      const { x, y, width, height } = await button(host, name).boundingBox();
      return [x + width / 2, y + height / 2];
    };
    await button(host, 'Start').click();
    await see.poll(() => ana.status).toBe('playing');
    await playAll(ana, [':giveup']);
    const next = await centreOf('Next round');
    await host.mouse.click(...next);
    await see(host.locator('html')).not.toHaveAttribute('data-result-held');
    expect(ana.room).toMatchObject({ round: 1, phase: 'ended' });

    await host.mouse.click(...next);
    await see(button(host, 'Pause')).toBeVisible();
    await host.mouse.click(...next);
    // The lock is answered after any pause that was sent before it.
    await button(host, 'Room').click();
    await button(host, 'Lock the room').click();
    await see.poll(() => ana.room.locked).toBe(true);
    expect(ana.room).toMatchObject({ round: 2, phase: 'playing' });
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
    await see(host.getByRole('alert')).toHaveText(/^\D+was refused\D+$/);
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
    await see(field(host, 'Rounds')).toHaveValue('');
    await see(field(host, 'Rounds')).toHaveAttribute('placeholder', '2');
    await field(host, 'Rounds').fill('5');
    await see(host.getByText('2 words for 5 rounds, so words will repeat')).toBeVisible();
    await field(host, 'Rounds').fill('');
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
    const standings = host.getByRole('region', { name: 'Podium' });
    // Ana came last, so she is not on it.
    await see(standings.getByRole('listitem')).toHaveText(['Ben1 2 solved']);

    await button(host, 'Results').click();
    await see
      .poll(() => rowsOf(dialog(host, 'Results')))
      .toEqual([
        // Giving up costs all six lives.
        ['fromage', '1 of 2', '3'],
        ['thé', '2 of 2', '0.5'],
      ]);
    await expectAccessible(host);
    const saving = host.waitForEvent('download');
    await button(host, 'Download who solved what').click();
    const csv = readFileSync(await (await saving).path(), 'utf8');
    expect(csv).toMatch(/^\uFEFFRound,/);
    expect(csv).toContain('Hangman,fromage,Ana,no');

    await host.keyboard.press('Escape');
    await button(host, 'Play again').click();
    await button(dialog(host, 'Play the words again?'), 'Cancel').click();
    await see(standings).toBeVisible();
    expect(ana.room.round).toBe(2);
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
    await see(late.getByText('You will play in the next round')).toBeVisible();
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
