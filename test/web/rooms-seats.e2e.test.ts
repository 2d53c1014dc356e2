import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { clientsOf } from '../rooms/hosting.ts';
import { networkTo } from '../rooms/network.ts';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { startRelay } from '../support/relay.ts';
import { startServer } from '../support/server.ts';
import { button, message, ready } from './playing.ts';
import {
  byKeyboard,
  dialog,
  field,
  joinAs,
  joinBot,
  named,
  ON_A_NAME,
  openRoom,
  typeMoves,
} from './rooms-steps.ts';

const WALRUS = { game: 'hangman', options: { word: 'walrus' } };
const reconnecting = (page) => page.getByText('Reconnecting…');
const word = (page) => page.getByRole('img', { name: 'The word' });

describeInBrowser('managing a room in the browser', () => {
  const app = useApp(ON_A_NAME);

  test('turns pass between phones, and carry on after the server is killed', async () => {
    const url = named(app.server.url);
    const host = await app.open(`${url}#/host`);
    await field(host, 'Bulls and Cows').check();
    await field(host, 'Take turns').check();
    await field(host, 'I do').check();
    await field(host, 'Secret code').fill('3826');
    const code = await openRoom(host);
    const ana = await joinAs(app, url, code, 'Ana');
    const ben = await joinAs(app, url, code, 'Ben');
    await button(host, 'Start').click();
    await see(message(ana)).toContainText('Your turn.');
    await see(button(ben, 'Guess')).toBeDisabled();
    await ana.keyboard.type('3762\n');
    await see(message(ben)).toHaveText('3762: 1 bull, 2 cows. Your turn.');
    await see(message(host)).toHaveText('3762: 1 bull, 2 cows. Ben’s turn.');
    await expectAccessible(host);
    await expectAccessible(ana);
    await byKeyboard(button(host, 'Skip this turn'));
    await see(message(ana)).toContainText('Your turn.');
    expect(await host.content()).not.toMatch(/\b3826\b/);

    await app.server.kill();
    for (const page of [host, ana, ben]) await see(reconnecting(page)).toBeVisible();
    await app.server.restart();
    for (const page of [host, ana, ben]) await see(reconnecting(page)).toBeHidden();
    await ben.close();
    await host.reload();
    await see(message(ana)).toContainText('Your turn.');
    await ana.keyboard.type('3826\n');
    await see(message(host)).toHaveText('You cracked it in 2 guesses! The secret was 3826.');
    expect(await overflowOf(host)).toEqual({ across: 0, down: 0 });
  });

  test('a phone keeps its board over three drops, and over a reload while rooms are out of reach', async () => {
    const host = await clientsOf(app.server.url).host(WALRUS);
    const network = await networkTo(app.server.url, { webSockets: false });
    const ana = await joinAs(app, named(network.url), host.code, 'Ana');
    await host.start();
    await ready(ana);
    for (const letter of 'WAL') {
      await button(ana, letter).click();
      await see(word(ana)).toContainText(letter);
      network.down();
      await see(reconnecting(ana)).toBeVisible();
      await see(button(ana, 'Z')).toBeDisabled();
      if (letter === 'W') await expectAccessible(ana);
      network.up();
      await see(reconnecting(ana)).toBeHidden();
    }
    await ana.route(/socket\.io/, (request) => request.abort());
    await ana.reload();
    await see(ana.getByText('Your place is saved')).toBeVisible();
    await expectAccessible(ana);
    await ana.unrouteAll();
    await see(word(ana)).toHaveText('WAL');
    expect(host.players).toMatchObject([{ name: 'Ana', race: { moves: 3 } }]);
  });

  test('on a stalled connection, one move is pending, the rest are not spent, and the page says so', async () => {
    const host = await clientsOf(app.server.url).host(WALRUS);
    let isStalled = false;
    const relay = await startRelay(() => !isStalled && app.server.port);
    onTestFinished(() => relay.close());
    const ana = await joinAs(app, relay.url, host.code, 'Ana');
    await host.start();
    await ready(ana);
    isStalled = true;
    relay.silence();
    await ana.keyboard.type('zxqjkv');
    await see(ana.getByText('Sending your move…')).toBeVisible();
    await see(reconnecting(ana)).toBeVisible();
    await see(button(ana, 'W')).toBeDisabled();
    isStalled = false;
    await see(message(ana)).toContainText('5 lives');
    await see(button(ana, 'W')).toBeEnabled();
    expect(host.players).toMatchObject([{ race: { moves: 1 } }]);
  });

  test("a host's presses on a stalled connection skip one turn", async () => {
    let isStalled = false;
    const relay = await startRelay(() => !isStalled && app.server.port);
    onTestFinished(() => relay.close());
    const host = await app.open(`${relay.url}#/host`);
    await field(host, 'Take turns').check();
    const code = await openRoom(host);
    for (const name of ['Ana', 'Ben', 'Cy', 'Di']) await joinBot(app, code, name);
    await button(host, 'Start').click();
    await see(message(host)).toContainText('Ana’s turn');
    isStalled = true;
    relay.silence();
    for (let press = 0; press < 3; press++) await button(host, 'Skip this turn').click();
    await see(reconnecting(host)).toBeVisible();
    isStalled = false;
    await see(reconnecting(host)).toBeHidden();
    // The pause is answered after every skip that was sent before it.
    await button(host, 'Pause').click();
    await see(button(host, 'Resume')).toBeVisible();
    await see(message(host)).toContainText('Ben’s turn');
  });

  test('a player who was removed while offline is told so', async () => {
    const host = await clientsOf(app.server.url).host(WALRUS);
    const network = await networkTo(app.server.url);
    const ana = await joinAs(app, network.url, host.code, 'Ana');
    await see(ana.getByText('You’re in')).toBeVisible();
    network.down();
    await see(reconnecting(ana)).toBeVisible();
    await host.remove(1);
    network.up();
    await see(ana.getByRole('heading', { name: 'The host has removed you from the room.' })).toBeVisible();
  });

  test("a seat moves to another device with the player's code, or with the host's", async () => {
    const host = await app.open('#/host');
    const code = await openRoom(host);
    const first = await joinAs(app, app.server.url, code, 'Ana');
    await button(host, 'Start').click();
    await typeMoves(first, 'q');

    async function takeSeat(shownOn) {
      await see(shownOn.locator('.room-seat-code')).toHaveText(/^\d{6}$/);
      const phone = await app.open(`#/join/${code}`, PHONE);
      await field(phone, 'Your name').fill('ana');
      await button(phone, 'Join').click();
      await phone.getByLabel('seat code').fill(await shownOn.locator('.room-seat-code').innerText());
      await button(phone, 'Join').click();
      await see(button(phone, /^Q/)).toHaveAccessibleName(/^Q./);
      return phone;
    }
    await button(first, 'Settings').click();
    await button(first, 'Move to another device').click();
    const second = await takeSeat(first);
    await see(first.getByRole('heading', { name: /another device/ })).toBeVisible();
    await button(host, 'Players (1)').click();
    await button(host, 'Seat code for Ana').click();
    await takeSeat(host);
    await see(second.getByRole('heading', { name: /another device/ })).toBeVisible();
    await expectAccessible(host);
  });

  test('a bad link and a refused name are explained, and the host can allow the name', async () => {
    const host = await app.open('#/host');
    const code = await openRoom(host);
    const phone = await app.open(`#/join/${code.slice(1)}`, PHONE);
    await see(phone.getByRole('alert')).toContainText('That link is incomplete');
    await field(phone, 'Room code').fill(code);
    await field(phone, 'Your name').fill('Dick');
    await button(phone, 'Join').click();
    await see(phone.getByRole('alert')).toContainText('the host can allow it');
    await button(host, 'Players (0)').click();
    await host.getByText('Allow a name that was refused').click();
    await field(host, 'Name to allow').fill('Dick');
    await button(host, 'Allow').click();
    await see(host.getByText('can join now')).toBeVisible();
    await button(phone, 'Join').click();
    await see(phone.getByText('You’re in')).toBeVisible();
  });

  test("the host's list has the rooms that the server has", async () => {
    const host = await app.open('#/host');
    const gone = await openRoom(host);
    await host.goto(`${app.server.url}#/host`);
    const open = await openRoom(host);
    const rooms = await host.evaluate(() => JSON.parse(localStorage['parlour.rooms-hosted']).data);
    const { token } = rooms.find(({ code }) => code === gone);
    await (await clientsOf(app.server.url).host({ code: gone, token })).delete();
    await host.goto(`${app.server.url}#/host`);
    await see(host.getByRole('navigation', { name: 'Your rooms' }).getByRole('link')).toHaveText([
      new RegExp(`${open}.*Expires in`),
    ]);
  });

  test('two children on one tablet each keep a seat', async () => {
    const host = await clientsOf(app.server.url).host(WALRUS);
    const tablet = await joinAs(app, app.server.url, host.code, 'Ana');
    await byKeyboard(button(tablet, 'Rules'));
    await see(dialog(tablet, 'How to play')).toBeVisible();
    await tablet.keyboard.press('Escape');
    await byKeyboard(button(tablet, 'Settings'));
    await see(field(tablet, 'Balloons')).toBeVisible();
    await expectAccessible(tablet);
    await byKeyboard(tablet.getByRole('link', { name: 'Switch player' }));
    await field(tablet, 'Room code').fill(host.code.toLowerCase());
    await field(tablet, 'Your name').fill('Ben');
    await button(tablet, 'Join').click();
    await see(tablet.getByText('You’re in, Ben')).toBeVisible();
    await tablet.goto(`${app.server.url}#/join/${host.code}`);
    await tablet.getByRole('link', { name: 'Continue as Ana' }).click();
    await tablet.reload();
    await see(tablet.getByText('You’re in, Ana')).toBeVisible();
    expect(host.players.map(({ name }) => name)).toEqual(['Ana', 'Ben']);
  });

  test('the host renames, removes, locks, changes the game and deletes, by keyboard', async () => {
    const host = await app.open('#/host');
    const code = await openRoom(host);
    const ana = await joinAs(app, app.server.url, code, 'Ana');
    const ben = await joinAs(app, app.server.url, code, 'Ben');

    await byKeyboard(button(host, 'Players (2)'));
    await byKeyboard(button(host, 'Rename Ana'));
    await see(field(host, 'New name for Ana')).toBeFocused();
    await field(host, 'New name for Ana').fill('ben');
    await host.keyboard.press('Enter');
    await see(host.getByRole('alert')).toContainText('already');
    await expectAccessible(host);
    await field(host, 'New name for Ana').fill('Anna');
    await host.keyboard.press('Enter');
    await see(button(host, 'Rename Anna')).toBeFocused();
    await see(ana.getByText('You’re in, Anna')).toBeVisible();
    await byKeyboard(button(host, 'Remove Ben'));
    await byKeyboard(button(host.getByRole('dialog', { name: 'Remove Ben?' }), 'Remove'));
    await see(ben.getByText('The host has removed you')).toBeVisible();
    await expectAccessible(ben);
    await host.keyboard.press('Escape');

    await byKeyboard(button(host, 'Room'));
    await byKeyboard(button(host, 'Lock the room'));
    await see(button(host, 'Unlock the room')).toBeVisible();
    await expectAccessible(host);
    await ben.getByRole('link', { name: 'Join a room' }).click();
    const other = code === 'BBBBBB' ? 'CCCCCC' : 'BBBBBB';
    for (const [typed, reason] of [
      ['12', '6 letters'],
      [other, /no room/i],
      [code, 'locked'],
    ]) {
      await field(ben, 'Room code').fill(typed);
      await field(ben, 'Your name').fill('Ben');
      await button(ben, 'Join').click();
      await see(ben.getByRole('alert')).toContainText(reason);
    }
    await expectAccessible(ben);

    await byKeyboard(button(host, 'Another game'));
    await byKeyboard(field(host, 'Hangman'), 'ArrowRight');
    await byKeyboard(button(host, 'Continue'));
    await see(ana.getByRole('heading', { level: 1 })).toHaveText('Bulls and Cows');
    await byKeyboard(button(host, 'Room'));
    await byKeyboard(button(host, 'Delete the room'));
    await byKeyboard(button(host, 'Delete'));
    for (const page of [host, ana]) await see(page.getByText('This room has been closed.')).toBeVisible();
    await host.getByRole('link', { name: 'Host a new room' }).click();
    await see(button(host, 'Open the room')).toBeVisible();
    await see(host.getByRole('link', { name: code })).toHaveCount(0);
  });

  test('a room that only this computer can reach has no QR code, and says what to do', async () => {
    const host = await app.open('#/host');
    await openRoom(host);
    await see(host.getByText('Phones cannot reach this room yet')).toBeVisible();
    await see(host.getByRole('img', { name: 'QR code' })).toHaveCount(0);
    await expectAccessible(host);
    await byKeyboard(button(host, 'Phones cannot join?'));
    await see(dialog(host, 'If phones cannot join')).toContainText(/Let phones join.*firewall.*guest Wi-Fi/s);
    await expectAccessible(host);
  });

  test("a server's key is asked for, and its public address goes into the QR code", async () => {
    const server = await startServer({
      args: ['--key', 'sesame', '--public-url', 'https://games.example/fun/'],
    });
    onTestFinished(() => server.stop());
    const host = await app.open(`${named(server.url)}#/host`);
    await button(host, 'Open the room').click();
    await see(field(host, 'The server’s key')).toBeFocused();
    await host.keyboard.type('barley\n');
    await see(host.getByRole('alert')).toHaveText('That is not the key of this server.');
    await expectAccessible(host);
    await field(host, 'The server’s key').fill('sesame');
    const code = await openRoom(host);
    await see(
      host.getByRole('img', { name: `QR code for https://games.example/fun/#/join/${code}` }),
    ).toBeVisible();
    await see(host.locator('.room-address')).toHaveText('games.example/fun');
    expect(await host.evaluate(() => JSON.stringify(localStorage))).not.toContain('sesame');
  });

  test.each([
    ['offline', (request) => request.abort()],
    ['on a static host', (request) => request.fulfill({ contentType: 'text/html', body: '<p>Any page</p>' })],
  ])('%s, both pages explain that rooms need a server', async (_, answer) => {
    const page = await app.open('', PHONE);
    await page.route(/healthz/, answer);
    for (const title of ['Host a room', 'Join a room']) {
      await page.goto(app.server.url);
      await page.getByRole('link', { name: title }).click();
      await see(page.getByRole('heading', { name: 'Rooms need a server' })).toBeVisible();
    }
    await expectAccessible(page);
    await page.unrouteAll();
    await button(page, 'Try again').click();
    await see(field(page, 'Room code')).toBeVisible();
  });

  test('the first format of seats, rooms and set-ups is still read', async () => {
    const host = await clientsOf(app.server.url).host({ game: 'bingo', options: { balls: 25 } });
    const ana = await joinBot(app, host.code, 'Ana');
    await host.start();
    const fixture = readFileSync(new URL('fixtures/rooms-1.json', import.meta.url), 'utf8')
      .replaceAll('CODE', host.code)
      .replace('HOST TOKEN', host.token)
      .replace('SEAT TOKEN', ana.token);
    const page = await app.open('');
    await page.evaluate((stored) => {
      for (const [name, value] of Object.entries(stored)) localStorage.setItem(name, JSON.stringify(value));
    }, JSON.parse(fixture));

    await page.goto(`${app.server.url}#/join/${host.code}?seat=1`);
    // Every 25-ball card has the numbers 1 to 10.
    await see(page.getByRole('button', { pressed: true })).toHaveText(['2', '9']);
    await page.goto(`${app.server.url}#/host/${host.code}`);
    await see(button(page, 'Draw a ball')).toBeVisible();
    await page.goto(`${app.server.url}#/host`);
    await see(field(page, 'Take turns')).toBeChecked();
    await see(field(page, 'Lives')).toHaveValue('8');
  });
});
