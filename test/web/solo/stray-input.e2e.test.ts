import { expect, test } from 'vitest';
import { describeInBrowser, PHONE, see, useApp } from '../../support/browser.ts';
import { button, challenge, message, playList, ready } from '../playing.ts';

const DEVICE = { ...PHONE, realTiming: true };
const savedMoves = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data.record.moves, `parlour.game.${name}`);

/** Taps where `control` is now, `count` times, whatever comes to be there. The gap is the fault's cause. */
async function tapAt(page, control, count, gap) {
  const { x, y, width, height } = await control.boundingBox();
  for (let tap = 0; tap < count; tap++) {
    if (tap > 0) await page.waitForTimeout(gap);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}

async function afterResult(page) {
  await see(page.locator('.message.won, .message.lost')).toBeVisible();
  await see(page.locator('html[data-result-held]')).toHaveCount(0);
}

describeInBrowser('stray taps in solo games', () => {
  const app = useApp();

  test('a double tap on Next word guesses no letter, and one on the summary keeps it open', async () => {
    const page = await playList(app, 'hangman', ['ab', 'ba'], { device: DEVICE });
    await page.keyboard.type('ab');
    await afterResult(page);
    await tapAt(page, button(page, 'Next word'), 2, 200);
    await see(page.getByText('Word 2 of 2')).toBeVisible();
    expect(await savedMoves(page, 'hangman')).toEqual([]);
    await page.keyboard.type('ab');
    await afterResult(page);
    await tapAt(page, button(page, 'See how it went'), 2, 200);
    await see(page.getByText('You found 2 of 2 words.')).toBeVisible();
    expect(await savedMoves(page, 'hangman')).toEqual(['a', 'b']);
  });

  test('a double tap on Start the hunt flips no tile', async () => {
    const page = await app.open('#/ghosts', DEVICE);
    await tapAt(page, button(page, 'Start the hunt'), 2, 200);
    await see(page.locator('.tile')).toHaveCount(25);
    expect(await savedMoves(page, 'ghosts')).toEqual([]);
  });

  test('more taps after a lost word leave its answer on screen', async () => {
    const page = await ready(await app.open(challenge('hangman', { word: 'ox', lives: 1 }), DEVICE));
    await button(page, 'Z').tap();
    await tapAt(page, button(page, 'Play another'), 5, 400);
    await see(message(page)).toContainText('The word was "ox"');
  });

  test('after Rules closes, Enter makes the guess', async () => {
    const page = await ready(await app.open(challenge('bulls', { secret: '3826' })));
    await button(page, 'Rules').click();
    await button(page, 'Got it').click();
    await page.keyboard.type('3762\n');
    await see(message(page)).toHaveText('3762: 1 bull, 2 cows.');
  });
});
