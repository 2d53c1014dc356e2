import { expect, test } from 'vitest';
import { describeInBrowser, see, useApp } from '../support/browser.ts';
import { button, challenge, editList, giveUp, message, playList, ready, savedPuzzle } from './playing.ts';

describeInBrowser('a class plays its own words', () => {
  const app = useApp();

  test('each word comes once, and the summary offers the missed ones again', async () => {
    const page = await playList(app, 'hangman', ['cat', 'dog', 'hen', '123']);
    await see(page.getByText(/leaves out 1 word of the list\. "123"/)).toBeVisible();
    const dealt = [];
    for (const number of [1, 2, 3]) {
      await see(page.getByText(`Word ${number} of 3`)).toBeVisible();
      const { word } = await savedPuzzle(page, 'hangman');
      dealt.push(word);
      if (word === 'dog') await giveUp(page);
      else await page.keyboard.type(word);
      await page.reload();
      await button(page, number < 3 ? 'Next word' : 'See how it went').click();
    }
    expect(dealt.toSorted()).toEqual(['cat', 'dog', 'hen']);
    await see(page.getByText('You found 2 of 3 words.')).toBeVisible();
    await button(page, 'Play the missed words again').click();
    await see(page.getByText('Word 1 of 1')).toBeVisible();
    await page.keyboard.type('dog');
    await see(message(page)).toContainText('You won');
  });

  test('teams take turns, and score a point for each place uncovered', async () => {
    const page = await playList(app, 'hangman', ['banana']);
    await button(page, 'Settings').click();
    await page.getByLabel('2', { exact: true }).check();
    await button(page, 'Start a new game').click();
    await see(message(page)).toContainText('Team 1 to guess.');
    await page.keyboard.type('anz');
    await see(message(page)).toHaveText('No Z. 5 lives left. Team 2 to guess.');
    await see(page.locator('.teams b')).toHaveText(['3', '2']);
    await page.keyboard.type('b');
    await button(page, 'See how it went').click();
    await see(page.getByText('Team 1 and Team 2 tie, with 3 points.')).toBeVisible();
  });

  test("a run follows an edit of its list, and asks before the teams' scores are lost", async () => {
    const page = await playList(app, 'hangman', ['cat', '123']);
    await button(page, 'Settings').click();
    await page.getByLabel('2', { exact: true }).check();
    await button(page, 'Start a new game').click();
    await see(message(page)).toContainText('Team 1 to guess.');
    await page.keyboard.type('cat');
    await see(button(page, 'See how it went')).toBeVisible();
    await editList(page, ['cat', 'dog']);
    await button(page, 'Settings').click();
    await button(page, 'Start a new game').click();
    await see(page.getByText("The teams' scores will go back to 0.")).toBeVisible();
    await button(page, 'Keep playing').click();
    await page.goto(`${app.server.url}#/hangman?list=week`);
    await see(page.getByText('Word 2 of 2')).toBeVisible();
    await see(page.locator('.teams b')).toHaveText(['2', '1']);
  });

  test('the notice of left-out words ends with its game', async () => {
    const page = await playList(app, 'hangman', ['cat', 'dog', '123']);
    await see(page.getByText(/leaves out 1 word/)).toBeVisible();
    await giveUp(page);
    await button(page, 'Next word').click();
    await see(page.getByText('Word 2 of 2')).toBeVisible();
    await see(page.getByText(/leaves out/)).toHaveCount(0);
  });

  test('a length that was chosen for one list does not block another', async () => {
    const page = await playList(app, 'bulls', ['cat']);
    await page.goto(`${app.server.url}#/bulls?pack=animals`);
    await see(page.getByText('Word 1 of 1')).toHaveCount(0);
    await button(page, 'Settings').click();
    await page.getByLabel('Length').fill('7');
    await button(page, 'Start a new game').click();
    await see(message(page)).toContainText('7 different letters');
    await page.goto(`${app.server.url}#/bulls?list=week`);
    await see(message(page)).toContainText('3 different letters');
  });

  test('the gentle picture loses a balloon for a life, and the clue can wait to be asked for', async () => {
    const page = await ready(await app.open(challenge('hangman', { word: 'otter', clue: 'It swims' })));
    await button(page, 'Settings').click();
    await page.getByRole('radio', { name: 'Balloons' }).check();
    await page.getByLabel('On request').check();
    await button(page, 'Close').click();
    await page.keyboard.type('z');
    await see(page.locator('g.balloon:not(.gone)')).toHaveCount(5);
    await see(page.locator('.gallows')).toHaveCount(0);
    await see(page.getByText('It swims')).toHaveCount(0);
    await button(page, 'Show the clue').click();
    await see(page.getByText('It swims')).toBeVisible();
    await page.reload();
    await see(page.getByText('It swims')).toBeVisible();
  });

  test('one list serves Bulls and Cows, and Bingo', async () => {
    const bulls = await playList(app, 'bulls', ['niño'], { lang: 'es' });
    for (const key of ['N', 'I', 'Ñ', 'O', 'Guess']) await button(bulls, key).click();
    await see(message(bulls)).toContainText('You cracked it in 1 guess!');

    const words = 'ant bee cat dog eel fox gnu hen ibis jay kiwi lark'.split(' ');
    const bingo = await playList(app, 'bingo', words);
    for (const _ of words) await bingo.keyboard.press('Space');
    await see(message(bingo)).toContainText('Bingo!');
  });
});
