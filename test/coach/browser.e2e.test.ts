import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { button, challenge, message, playList, ready } from '../web/playing.ts';

const resultsOn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('parlour.results'))?.data);
const question = (page) => page.getByRole('heading', { level: 2 });

async function enter(page, ...guesses) {
  for (const guess of guesses) await page.keyboard.type(`${guess}\n`);
}

describeInBrowser('the coach in the browser', () => {
  const app = useApp();

  it('starts its worker only when asked, hints by keyboard, and marks the game', async () => {
    const page = await ready(await app.open(challenge('bulls', { secret: '4567' })));
    await enter(page, '0123');
    expect(page.workers()).toHaveLength(0);
    await button(page, 'Hint').press('Enter');
    await see(message(page)).toContainText(/Try \d{4}\. 360 codes still fit/);
    expect(page.workers()).toHaveLength(1);
    await enter(page, '4567');
    await see(page.getByText('Par: 2 guesses')).toBeVisible();
    expect(await resultsOn(page)).toMatchObject([{ score: 2, par: 2, assisted: true }]);
  });

  it('reviews a game on a phone', async () => {
    const page = await ready(await app.open(challenge('bulls', { secret: '4567' }), PHONE));
    await enter(page, '0123', '4560', '4567');
    await button(page, 'Review').click();
    const dialog = page.getByRole('dialog');
    await see(dialog).toContainText('Par is 2 guesses: you are 1 over.');
    await see(dialog.getByRole('row')).toContainText([
      'You',
      '5,040 → 360',
      '360 → 3',
      'could not be the secret',
      '3 → 1',
    ]);
    expect(await dialog.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expectAccessible(page);
    expect(await resultsOn(page)).toMatchObject([{ score: 3, par: 2, assisted: false }]);
  });

  it('writes its chance on each tile until the next flip', async () => {
    const page = await ready(await app.open(challenge('ghosts', { at: 'A1,C2,E5' }), PHONE));
    await button(page, /^A5/).click();
    await button(page, 'Hint').click();
    await see(button(page, 'B4, not flipped, 0% chance of a ghost')).toHaveText('0%');
    await see(button(page, /the hint$/)).toHaveCount(1);
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    await expectAccessible(page);
    await button(page, /the hint$/).click();
    await see(button(page, /chance of a ghost/)).toHaveCount(0);
  });

  it("reasons from the player's own list", async () => {
    const page = await playList(app, 'hangman', ['zzz', 'zaz']);
    await button(page, 'Hint').click();
    await see(message(page)).toHaveText(
      'Try Z. 2 words in the list in play still fit, and Z is in every one.',
    );
  });

  it("keeps its button clear of four teams' scores on a phone", async () => {
    const page = await ready(await app.open('#/hangman', PHONE));
    await page.evaluate(() => {
      const saved = JSON.parse(localStorage.getItem('parlour.game.hangman'));
      saved.data.setup.teams = 4;
      localStorage.setItem('parlour.game.hangman', JSON.stringify(saved));
    });
    await page.reload();
    const team = await page.getByText('Team 4', { exact: true }).boundingBox();
    const hint = await button(page, 'Hint').boundingBox();
    expect(hint.y).toBeGreaterThanOrEqual(team.y + team.height);
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
  });

  it('says so when it cannot load, marks nothing, and tries again', async () => {
    const page = await ready(await app.open('#/bulls'));
    await page.context().route('**/worker-*.js', (route) => route.abort());
    await button(page, 'Hint').click();
    await see(page.getByText('did not load')).toBeVisible();
    expect(await page.evaluate(() => localStorage.getItem('parlour.game.bulls'))).not.toContain('assisted');
    await page.context().unrouteAll();
    await button(page, 'Dismiss').click();
    await button(page, 'Hint').click();
    await see(message(page)).toContainText('5,040 codes fit');
  });

  it('guesses a code, and lets a conflict be mended after a reload', async () => {
    const page = await app.open('', PHONE);
    await page.getByText('Logic puzzles and more ways to play').click();
    await page.getByRole('link', { name: 'The computer guesses' }).click();
    await page.getByLabel('A code').check();
    await expectAccessible(page);
    await button(page, 'I am ready').click();
    await button(page, 'Answer').click();
    await see(question(page)).toHaveText('Is it 4567?');
    await button(page, 'Answer').click();
    await page.reload();
    await see(page.getByText('Answers 1 and 2 cannot both be right')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Change answer 2').click();
    await page
      .getByRole('group', { name: /^Bulls/ })
      .getByLabel('4')
      .check();
    expect((await overflowOf(page)).across).toBe(0);
    await button(page, 'That is it!').click();
    await see(question(page)).toHaveText('It is 4567! That took me 2 guesses.');
  });

  it('guesses a word by keyboard alone', async () => {
    const page = await app.open('#/guess');
    await page.getByLabel('How many letters?').press('Enter');
    await see(page.getByRole('alert')).toContainText('Give the number of letters');
    await page.keyboard.type('2\n');
    await see(question(page)).toBeFocused();
    await see(page.getByText('in the English dictionary')).toBeVisible();
    await expectAccessible(page);
    const letter = await question(page).locator('b').textContent();
    for (const key of ['Tab', 'Space', 'ArrowRight', 'Space', 'Tab', 'Enter']) await page.keyboard.press(key);
    await see(question(page)).toContainText(`It is ${letter}${letter}!`);
  });

  it('goes on from guessing that was saved in format 1', async () => {
    const page = await app.open('');
    const saved = readFileSync(new URL('fixtures/guessing-1.json', import.meta.url), 'utf8');
    await page.evaluate((text) => localStorage.setItem('parlour.guessing', text), saved);
    await page.goto(`${app.server.url}#/guess`);
    await see(question(page)).toHaveText('Is it ddd?');
  });
});
