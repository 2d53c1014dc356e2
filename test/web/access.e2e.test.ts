import { test } from 'vitest';
import { describeInBrowser, expectAccessible, PHONE, see, useApp } from '../support/browser.ts';
import { button, challenge, giveUp, playList, ready } from './playing.ts';

const FIRST_MOVES = {
  hangman: [{ word: 'otter', clue: 'It swims' }, ['o', 'z']],
  bulls: [{ secret: '3826' }, [...'3762', 'Enter', '1']],
  ghosts: [{ at: 'A1,C2' }, ['ArrowDown', 'Enter', 'ArrowRight', 'Enter']],
  bingo: [{ balls: 75 }, ['Space', 'Space']],
};

describeInBrowser('solo screens meet WCAG 2.2 AA in both themes', () => {
  const app = useApp();

  async function checkDialog(page, opener, inside = async () => {}) {
    await button(page, opener).click();
    await see(page.getByRole('dialog')).toBeVisible();
    await inside();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await see(page.getByRole('dialog')).toHaveCount(0);
  }

  test.each(['#/', '#/progress', '#/ghosts', '#/nowhere'])('%s', async (address) => {
    const page = await app.open(address, PHONE);
    await see(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expectAccessible(page);
  });

  test.each(Object.keys(FIRST_MOVES))('%s, its dialogs and its end', async (game) => {
    const [options, keys] = FIRST_MOVES[game];
    const page = await ready(await app.open(challenge(game, options), PHONE));
    for (const key of keys) await page.keyboard.press(key);
    await see(page.locator('.play [role="status"]')).toHaveCount(1);
    await expectAccessible(page);
    await checkDialog(page, 'Settings');
    await checkDialog(
      page,
      'Challenge a friend',
      async () => game === 'bingo' || page.getByLabel('My own secret').check(),
    );
    await giveUp(page);
    await expectAccessible(page);
  });

  test('the dialogs of a run through a list', async () => {
    const page = await playList(app, 'hangman', ['otter']);
    for (const opener of ['Rules', 'Guess word', 'Give up']) await checkDialog(page, opener);
    await page.keyboard.type('oter');
    for (const opener of ['Share', 'See how it went']) await checkDialog(page, opener);
  });
});
