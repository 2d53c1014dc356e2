import { expect, onTestFinished, test } from 'vitest';
import { joinRoom } from '../../src/client/index.ts';
import { describeInBrowser, PROJECTOR, see, useApp } from '../support/browser.ts';
import { openWithHands } from './hands.ts';
import { button, challenge, importFile, message, ready, savedPuzzle } from './playing.ts';

describeInBrowser('stray input', () => {
  const app = useApp();
  const open = (address, device = undefined) => openWithHands(app, address, device);
  const savedMoves = (page, game) =>
    page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data.record.moves, `parlour.game.${game}`);

  test('a lost Hangman stays until it is read, and a double tap on Play again guesses nothing', async () => {
    const { page, hands } = await open('#/hangman?pack=animals');
    await ready(page);
    const { word } = await savedPuzzle(page, 'hangman');
    const misses = [...'zqxjvkwfybgpmh'].filter((letter) => !word.toLowerCase().includes(letter)).slice(0, 6);
    // Different keys may be tapped at any speed.
    for (const letter of misses) await hands.tap(button(page, letter.toUpperCase()), 100);
    await see(page.locator('.message.lost')).toBeVisible();
    await hands.tap(button(page, 'Play again'), 900);
    await hands.press('Space', 900);
    await see(page.locator('.message.lost')).toBeVisible();
    expect((await savedPuzzle(page, 'hangman')).word).toBe(word);

    await hands.tap(button(page, 'Play again'));
    await see(page.locator('.keys')).toBeVisible();
    await hands.tapAgain();
    expect(await savedMoves(page, 'hangman')).toEqual([]);
  });

  test('a double tap on Start the hunt flips no tile', async () => {
    const { page, hands } = await open('#/ghosts');
    await hands.tap(button(page, 'Start the hunt'));
    await ready(page);
    await hands.tapAgain();
    expect(await savedMoves(page, 'ghosts')).toEqual([]);
  });

  test('a double tap on See how it went leaves the summary open', async () => {
    const { page, hands } = await open('#/progress');
    const list = { id: 'week', name: 'This week', lang: 'en', entries: [{ word: 'cat' }] };
    await importFile(page, { parlour: 'backup', format: 1, results: [], lists: [list], stored: {} });
    await see(page.getByText('1 list')).toBeVisible();
    await page.goto(`${app.server.url}#/hangman?list=week`);
    await (await ready(page)).keyboard.type('cat');
    await hands.tap(button(page, 'See how it went'));
    await see(page.getByRole('dialog')).toBeVisible();
    const handled = await page.evaluate(() => window.pressesHandled);
    await hands.tapAgain();
    expect(await page.evaluate(() => window.pressesHandled)).toBe(handled);
    await see(page.getByRole('dialog')).toBeVisible();
  });

  test('tapping Draw every half second stops at the win', async () => {
    const { page, hands } = await open('#/bingo?seed=harbour');
    await hands.tap(button(page, /^Draw/));
    while (!(await page.locator('.message.won').isVisible())) await hands.tapAgain(500);
    const result = await message(page).innerText();
    await hands.tap(page.locator('.ending .primary'), 500);
    for (let taps = 0; taps < 8; taps++) await hands.tapAgain(500);
    await see(message(page)).toHaveText(result);
  });

  test('after Rules closes, Enter plays', async () => {
    const { page, hands } = await open(challenge('bulls', { secret: '3826' }), PROJECTOR);
    await button(await ready(page), 'Rules').focus();
    await hands.press('Enter');
    await see(page.getByRole('dialog')).toBeVisible();
    await hands.press('Escape');
    await see(page.getByRole('dialog')).toHaveCount(0);
    await page.keyboard.type('1234');
    await hands.press('Enter');
    await see(page.locator('.guesses li')).toHaveCount(1);

    await hands.tap(button(page, 'Rules'));
    await hands.tap(button(page, 'Got it'));
    await see(page.getByRole('dialog')).toHaveCount(0);
    await page.keyboard.type('3762');
    await hands.press('Enter');
    await see(message(page)).toHaveText('3762: 1 bull, 2 cows.');
  });

  test('a double tap answers one of the computer’s questions', async () => {
    const { page, hands } = await open('#/guess');
    await page.getByRole('textbox').first().fill('5');
    await hands.tap(button(page, 'I am ready'));
    await hands.tap(button(page, /^There is no/));
    await see(page.locator('.answers li')).toHaveCount(1);
    await hands.tapAgain();
    await see(page.locator('[aria-busy=true]')).toHaveCount(0);
    await see(page.locator('.answers li')).toHaveCount(1);
  });

  test('a double click does not undo a toggle, and clicks from assistive technology all count', async () => {
    const { page, hands } = await open('#/progress', PROJECTOR);
    const toggle = page.getByLabel('Gentle sounds');
    await hands.tap(page.getByText('Gentle sounds'));
    await hands.tapAgain();
    await see(toggle).toBeChecked();
    await toggle.evaluate((element) => element.click());
    await see(toggle).not.toBeChecked();
  });

  test('in the caller, a held key draws once, the remote outlasts a change of pace, and Pause pauses', async () => {
    const { page, hands } = await open('#/caller', PROJECTOR);
    const expectCalls = (count) => see(page.locator('main')).toContainText(new RegExp(`Call ${count}\\b`));
    await hands.tap(button(page, 'Start'));
    await see(button(page, /^Draw/)).toBeVisible();
    await hands.keyDown('Enter');
    await hands.repeatKey('Enter');
    await expectCalls(1);

    await page.getByLabel('Pace').focus();
    await page.getByLabel('Pace').selectOption({ label: 'Every 30 seconds' });
    await hands.press('PageDown');
    await expectCalls(2);
    await hands.tap(button(page, 'Pause'));
    await see(button(page, 'Pause')).toHaveCount(0);
    await hands.tapAgain();
    await see(button(page, 'Pause')).toHaveCount(0);
    await expectCalls(2);
  });

  test('a double click on a host’s Play again does not pause the new round', async () => {
    const { page, hands } = await open('#/host', PROJECTOR);
    // The game's own fields load after the form, and move the button down.
    await page.waitForLoadState('networkidle');
    await page.getByLabel('Rounds', { exact: true }).fill('1');
    await hands.tap(button(page, 'Open the room'));
    const code = await page.locator('.room-code').innerText();
    const player = await joinRoom(app.server.url, code, { name: 'Ann' });
    onTestFinished(() => player.close());
    await see(page.getByText('Ann', { exact: true })).toBeVisible();
    await hands.tap(button(page, 'Start'));
    await see.poll(() => player.status).toBe('playing');
    await player.play(':giveup');
    await hands.tap(button(page, 'Play again'));
    await see(button(page, 'Pause')).toBeEnabled();
    const handled = await page.evaluate(() => window.pressesHandled);
    await hands.tapAgain();
    expect(await page.evaluate(() => window.pressesHandled)).toBe(handled);
    await see.poll(() => player.room.phase).toBe('playing');
  });
});
