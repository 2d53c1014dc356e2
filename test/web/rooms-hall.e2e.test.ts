import { expect, test } from 'vitest';
import { seriesFor } from '../../src/games/bingo/puzzle.ts';
import { clientsOf } from '../rooms/hosting.ts';
import { networkTo } from '../rooms/network.ts';
import { describeInBrowser, expectAccessible, overflowOf, see, useApp } from '../support/browser.ts';
import { button } from './playing.ts';
import {
  byKeyboard,
  dialog,
  endRound,
  field,
  joinAs,
  named,
  ON_A_NAME,
  openRoom,
  rowsOf,
} from './rooms-steps.ts';

const news = (page) => page.locator('.room-hall-status, .hall-news');
const captions = (phone) => phone.locator('caption');

function listenTo(host) {
  return host.evaluate(() => {
    window.said = [];
    speechSynthesis.speak = ({ text }) => text && window.said.push(text);
  });
}

async function callByHand(host, balls) {
  await field(host, 'Pace').selectOption('Enter by hand');
  for (const ball of balls) {
    await host.getByLabel(/^The (ball|word) drawn/).fill(String(ball));
    await host.keyboard.press('Enter');
    await see(host.getByText(new RegExp(`^Call \\d+: (\\w )?${ball}$`))).toBeAttached();
  }
}

describeInBrowser('a hall in the browser', () => {
  const app = useApp(ON_A_NAME);

  test('paper and phones play one game, and claims for the same call tie', async () => {
    const url = named(app.server.url);
    const paper = seriesFor({ balls: 25 }, 'hall').value;
    const host = await app.open(`${url}#/host`);
    await listenTo(host);
    await field(host, 'Bingo').check();
    await field(host, 'Which cards').selectOption({ label: 'Parlour cards, by the ID on one of them' });
    await field(host, 'Card ID').fill(paper.card(3).id);
    await field(host, 'Paper cards in play').fill('40');
    await expectAccessible(host);
    const code = await openRoom(host);
    const ana = await joinAs(app, url, code, 'Ana');
    const ben = await joinAs(app, url, code, 'Ben');
    await byKeyboard(field(ben, '1'), 'ArrowRight');
    await expectAccessible(ben);
    await see(field(ben, '2')).toBeChecked();
    await button(host, 'Start').click();
    await see(captions(ana)).toHaveText(['Card 41']);
    await see(captions(ben)).toHaveText(['Card 42', 'Card 43']);
    await byKeyboard(field(ben, 'Mark for me'), ' ');

    // The top row of every 25-ball card holds 1 to 5.
    await callByHand(host, [1, 2, 3, 4]);
    await see(captions(ben)).toHaveText([/one to go/, /one to go/]);
    await byKeyboard(button(ana, 'Bingo!'));
    await see(news(ana)).toContainText('Not yet: card 41 is 1 number short');
    await expectAccessible(ana);
    await callByHand(host, [5]);
    await see(news(ana)).toHaveText('');
    await see(news(ben)).toHaveText('Card 42 is complete. Press Bingo!');
    await button(ben, 'Bingo!').click();
    await see(news(host)).toContainText(/Bingo! Ben has .* on call 5/);
    await byKeyboard(button(ana, 'Bingo!'));
    await see(news(host)).toContainText('Ana and Ben have');
    for (const page of [host, ben]) {
      expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
      await expectAccessible(page);
    }

    await byKeyboard(button(host, 'Check a card'));
    await host.keyboard.type('99\n');
    await see(host.getByRole('alert')).toHaveText('Card 99 is not among the cards in play.');
    await field(host, 'Card number or ID').fill(paper.card(7).id);
    await host.keyboard.press('Enter');
    await see(host.getByText('Card 7: Bingo!')).toBeVisible();
    expect(await rowsOf(dialog(host, 'Check a card')).then((rows) => rows[4])).toEqual(
      paper.card(7).cells[4].map(String),
    );
    await expectAccessible(host);
    await byKeyboard(button(host, 'Accept, and check for a tie'));
    await see(button(host, 'Withdraw card 7')).toBeVisible();
    await host.keyboard.press('Escape');
    await byKeyboard(button(host, 'Give the prize'));
    await see(news(ana)).toHaveText(/^Card 7, Ana and Ben shared .* on call 5\. The game is over\.$/);
    await see.poll(() => host.evaluate('said.at(-1)')).toMatch(/^Card 7, Ana and Ben shared .* on call 5\./);
    await expectAccessible(ana);
    await byKeyboard(button(host, 'Results'));
    await see(dialog(host, 'Results')).toContainText('Card 7');
    await host.keyboard.press('Escape');
    await button(host, 'Next game').click();
    await host.reload();
    await see(host.getByLabel('The ball drawn')).toBeFocused();
  });

  test('marks survive a reload, a claim made offline arrives, and the next game starts clean', async () => {
    const host = await clientsOf(app.server.url).host({ game: 'bingo', options: { balls: 25 }, cards: 6 });
    await host.start();
    const network = await networkTo(app.server.url);
    const ana = await joinAs(app, named(network.url), host.code, 'Ana');
    await see(captions(ana)).toHaveCount(6);
    const second = ana.getByRole('group', { name: 'Card 2' });
    const marked = ana.getByRole('button', { pressed: true });
    for (const ball of ['2', '9', '17', '9']) await button(second, ball).tap();
    const cards = await rowsOf(ana);
    await ana.reload();
    await see(marked).toHaveText(['2', '17']);
    await see(second.getByRole('button', { pressed: true })).toHaveCount(2);
    expect(await rowsOf(ana)).toEqual(cards);
    expect(await overflowOf(ana)).toEqual({ across: 0, down: 0 });

    for (const ball of '12345') await host.play(ball);
    await byKeyboard(button(ana, '5 called'));
    await see(dialog(ana, 'Called so far').getByRole('listitem')).toHaveText([...'54321']);
    await expectAccessible(ana);
    await ana.keyboard.press('Escape');
    network.down();
    await see(ana.getByText('Reconnecting…')).toBeVisible();
    await button(ana, 'Bingo!').tap();
    await see(news(ana)).toHaveText('Your claim will be sent when you reconnect.');
    network.up();
    await see(news(ana)).toContainText('Bingo! Ana has');
    await host.start();
    await see(button(ana, '0 called')).toBeVisible();
    await see(marked).toHaveCount(0);
  });

  test('the host draws by keyboard, is heard, takes back, and has the server keep the pace', async () => {
    const host = await app.open(`${named(app.server.url)}#/host`);
    await listenTo(host);
    await field(host, 'Bingo').check();
    const ana = await joinAs(app, app.server.url, await openRoom(host), 'Ana');
    await button(host, 'Start').click();
    await see(button(host, 'Draw a ball')).toBeVisible();
    await host.keyboard.press(' ');
    const call = (await ana.getByText(/^Call 1: /).textContent()).replace('Call 1: ', '');
    await see.poll(() => host.evaluate(() => window.said)).toEqual(['Eyes down for a line.', call]);
    await byKeyboard(button(host, 'Take back'));
    await expectAccessible(host);
    await byKeyboard(button(host, /^Take back \d+/));
    await see(button(ana, '0 called')).toBeVisible();

    await field(host, 'Pace').selectOption('Every 3 seconds');
    await see(button(ana, /^[1-9]\d* called/)).toBeVisible();
    await button(host, 'Check a card').click();
    await see(ana.getByText('Paused')).toBeVisible();
    await host.keyboard.press('Escape');
    await see(dialog(host, 'Check a card')).toBeHidden();
    await host.keyboard.press(' ');
    await see(ana.getByText('Paused')).toBeHidden();
    await byKeyboard(button(host, /^Join: /));
    await see(host.getByRole('img', { name: 'QR code' })).toBeVisible();
    await expectAccessible(host);
    await host.keyboard.press('Escape');
    await endRound(host);
    await see(news(ana)).toHaveText('The game is over.');
    await expectAccessible(host);
    await byKeyboard(button(host, 'Voice'));
    await see(host.getByLabel('Speak the calls')).toBeVisible();
    await expectAccessible(host);
  });

  test('the caller leads to a room on the same paper cards, which fits 200% zoom and a tablet', async () => {
    const { id } = seriesFor({ balls: 90 }, 'hall').value.card(1);
    const host = await app.open(`#/caller?cards=${id}`, { viewport: { width: 640, height: 360 } });
    await host.getByRole('link', { name: 'Host a room' }).click();
    await see(field(host, 'Card ID')).toHaveValue(id);
    await field(host, 'Paper cards in play').fill('40');
    const ana = await clientsOf(app.server.url).join(await openRoom(host), 'Ana');
    await button(host, 'Start').click();
    await button(host, 'Draw a ball').click();
    await see.poll(() => ana.cards.map(({ number }) => number)).toEqual([41]);
    expect(await overflowOf(host)).toEqual({ across: 0, down: 0 });
    await host.setViewportSize({ width: 768, height: 1024 });
    expect(await overflowOf(host)).toEqual({ across: 0, down: 0 });
  });

  test('the timer waits for a voice that is still speaking', async () => {
    const host = await app.open('#/host');
    await field(host, 'Bingo').check();
    const code = await openRoom(host);
    await clientsOf(app.server.url).join(code, 'Ana');
    await host.evaluate(() => {
      localStorage.setItem('parlour.voice', JSON.stringify({ format: 1, data: { rate: 0.1 } }));
    });
    await host.reload();
    await listenTo(host);
    await host.evaluate(() => {
      window.isSpeaking = true;
      Object.defineProperty(speechSynthesis, 'speaking', { get: () => window.isSpeaking });
    });
    await button(host, 'Start').click();
    await field(host, 'Pace').selectOption('Every 3 seconds');
    // At a tenth of the usual speed, the opening words outlast the pace several times over.
    await host.waitForTimeout(4500);
    expect(await host.evaluate('said')).toEqual(['Eyes down for a line.']);
    await host.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 20_000;
      window.isSpeaking = false;
    });
    await see.poll(() => host.evaluate('said.length')).toBe(2);
  });

  test('calling by clue, no screen names the word or marks it', async () => {
    const host = await app.open('#/host');
    await field(host, 'Bingo').check();
    await field(host, 'Words').check();
    await field(host, 'Call by clue').check();
    const code = await openRoom(host);
    const ana = await joinAs(app, app.server.url, code, 'Ana');
    const ben = await clientsOf(app.server.url).join(code, 'Ben');
    await button(host, 'Start').click();
    await button(host, 'Draw a word').click();
    await see.poll(() => ben.view?.called.length).toBe(1);
    await see(host.locator('.hall-word')).toHaveText(ben.view.clues[0]);
    await see(ana.locator('.room-latest')).toHaveText(ben.view.clues[0]);
    await button(host, 'Take back').click();
    await see(dialog(host, /^Take back/).locator('option')).toHaveText([`${ben.view.clues[0]} (call 1)`]);
    await see(button(host, 'Take back call 1')).toBeVisible();
    await see(field(ana, 'Mark for me')).toHaveCount(0);
    await see(ana.locator('.ringed')).toHaveCount(0);
    await expectAccessible(ana);
  });
});
