import { expect, onTestFinished, test } from 'vitest';
import { clientsOf, playAll } from '../rooms/hosting.ts';
import { describeInBrowser, expectAccessible, overflowOf, see, useApp } from '../support/browser.ts';
import { startRelay } from '../support/relay.ts';
import { button } from './playing.ts';
import { field, joinAs, joinBot, openRoom, typeMoves } from './rooms-steps.ts';

describeInBrowser('a self-paced room in the browser', () => {
  const app = useApp();

  test('is played in teams, ends on a podium, and goes in the mark book', async () => {
    const host = await app.open('#/lists');
    await field(host, 'Paste or type your words').fill('cat\nhorse');
    await button(host, /^(Host a room|Class race)/).click();
    await field(host, 'Self-paced').check();
    await field(host, 'Teams').selectOption('2 teams');
    const code = await openRoom(host);
    const ana = await joinAs(app, app.server.url, code, 'Ana');
    const ben = await joinBot(app, code, 'Ben');
    await button(host, 'Move Ana to Team 2').click();
    await button(host, 'Move Ben to Team 1').click();
    await see(ana.getByText('Team 2')).toBeVisible();
    await button(host, 'Start').click();

    await see(ana.getByText('1 of 2')).toBeVisible();
    const words = (await ana.locator('.place').count()) === 3 ? ['cat', 'horse'] : ['horse', 'cat'];
    // Skip is still asking in one window when the word is solved in another.
    const otherWindow = await ana.context().newPage();
    await otherWindow.goto(ana.url());
    await button(ana, 'Skip').click();
    await typeMoves(otherWindow, words[0]);
    await see(host.getByRole('listitem').filter({ hasText: 'Ana' })).toContainText('1 of 2');
    expect(await host.locator('body').innerText()).not.toMatch(/\b(cat|horse)\b/i);
    await button(otherWindow, 'Next').click();
    await see(ana.getByText('2 of 2')).toBeVisible();
    await button(ana.getByRole('dialog'), 'Skip').click();
    await typeMoves(ana, words[1]);
    await see(ana.getByText('You found 2 of 2 at the first try')).toBeVisible();
    expect(await overflowOf(ana)).toEqual({ across: 0, down: 0 });
    await playAll(ben, ben.view.letters.length === 3 ? 'cat' : 'horse');

    await button(host, 'End for everyone').click();
    await button(host, 'End it').click();
    await see(host.getByRole('heading', { name: 'Team 2 wins!' })).toBeVisible();
    expect(await host.locator('main').innerText()).not.toMatch(/Ben|Team 1/);
    await see(ana.getByText('Your team won!')).toBeVisible();
    await expectAccessible(host);
    await button(host, 'Save to the mark book').click();
    await button(host, 'Open the mark book').click();
    await see(host.getByRole('rowheader', { name: 'Ana' })).toBeVisible();
  });

  test('in Bingo, a tap on a stalled connection shows as pending, and a second is not spent', async () => {
    const clues = { otter: 'It swims', heron: 'It wades', stoat: 'It hunts' };
    const words = Object.entries(clues).map(([word, clue]) => ({ word, clue }));
    const host = await clientsOf(app.server.url).host({ game: 'bingo', mode: 'paced', options: { words } });
    let isStalled = false;
    const relay = await startRelay(() => !isStalled && app.server.port);
    onTestFinished(() => relay.close());
    const ana = await joinAs(app, relay.url, host.code, 'Ana');
    await host.start();
    const called = await ana.locator('.clue-bingo-call').innerText();
    const right = words.find(({ clue }) => clue === called).word;
    const wrong = words.find(({ clue }) => clue !== called).word;

    isStalled = true;
    relay.silence();
    await button(ana, right).click();
    await see(ana.getByText('Sending your move…')).toBeVisible();
    await see(button(ana, right)).toHaveCSS('outline-style', 'dashed');
    await button(ana, wrong).dispatchEvent('click');
    isStalled = false;
    await see(ana.getByText(`Yes, it is “${right}”.`)).toBeVisible();
    await see(ana.getByText('Sending your move…')).toBeHidden();
  });
});
