import { expect, test } from 'vitest';
import { layoutFaults } from '../../scripts/screens/layout-faults.mjs';
import { describeInBrowser, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { button, challenge, message, ready, sendKeys } from './playing.ts';

describeInBrowser('the four games in a browser', () => {
  const app = useApp();
  const play = async (game, options, device) => ready(await app.open(challenge(game, options), device));

  test('Hangman is won by keyboard, and Space starts another', async () => {
    const page = await play('hangman', { word: 'walrus', clue: 'It has tusks' });
    await see(page.getByText('It has tusks')).toBeVisible();
    await page.keyboard.type('wz');
    await see(message(page)).toHaveText('No Z. 5 lives left.');
    await page.keyboard.type('z');
    await see(message(page)).toHaveText('You have already tried Z.');
    await page.keyboard.type('ALRUS');
    await see(message(page)).toHaveText('You won, with 5 lives left! The word was "walrus".');
    // Space belongs to this button, which loads after the first move. A test can win before it has.
    await see(button(page, 'Play another')).toBeVisible();
    await page.keyboard.press('Space');
    await see(message(page)).toContainText('I am thinking of');
  });

  test('a lost word is shown, and until then its letters are not in the page', async () => {
    const page = await play('hangman', { word: 'quiz', lives: 2 });
    await page.keyboard.type('ua');
    await see(page.getByRole('img', { name: 'The word: blank, u, blank, blank' })).toHaveText('U');
    await page.keyboard.type('b');
    await see(message(page)).toHaveText('Out of lives. The word was "quiz".');
    await see(page.locator('.word')).toHaveText('QUIZ');
  });

  test('shortcuts make no guess, and a dead key with its vowel makes one', async () => {
    const page = await play('hangman', { word: 'été', lang: 'fr' });
    for (const shortcut of ['Control+b', 'Alt+b', 'Meta+b']) await page.keyboard.press(shortcut);
    await sendKeys(page, 'Dead', 'é');
    await see(message(page)).toHaveText('Yes, E is in 2 places.');
    await see(page.locator('.lives')).toHaveText('6 lives left');
  });

  test('péremption is won by touch, with all ten places in sight at 320 px', async () => {
    const page = await play('hangman', { word: 'péremption', lang: 'fr' }, PHONE);
    await see(page.locator('.place')).toHaveCount(10);
    for (const place of await page.locator('.place').all()) await see(place).toBeInViewport({ ratio: 1 });
    for (const letter of 'PERMTION') await button(page, letter).tap();
    await see(page.locator('.word')).toHaveText('PÉREMPTION');
    await see(message(page)).toContainText('You won');
  });

  test('the whole word can be guessed at once', async () => {
    const page = await play('hangman', { word: 'ice cream' });
    await button(page, 'Guess word').click();
    await page.getByLabel('Your guess').fill('ice cream');
    await page.keyboard.press('Enter');
    await see(message(page)).toContainText('You won, with 6 lives left!');
  });

  test('a clue that looks like HTML stays text', async () => {
    const clue = '<img src=x onerror="throw 1">';
    const page = await play('hangman', { word: 'cat', clue });
    await see(page.getByText(clue)).toBeVisible();
    await see(page.locator('img')).toHaveCount(0);
  });

  test('Bulls and Cows is won by keyboard, and a refused guess stays to be corrected', async () => {
    const page = await play('bulls', { secret: '3826' });
    await page.keyboard.type('3762\n');
    await see(message(page)).toHaveText('3762: 1 bull, 2 cows.');
    await page.keyboard.type('3822\n');
    await see(message(page)).toContainText('"2" is there twice');
    await see(page.locator('.entry')).toHaveText('3822');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('6\n');
    await see(message(page)).toContainText('You cracked it in 2 guesses!');
  });

  test('Bulls and Cows is won by touch', async () => {
    const page = await play('bulls', { secret: '3826' }, PHONE);
    for (const key of ['3', '8', '1', 'Delete', '2', '6', 'Guess']) await button(page, key).tap();
    await see(message(page)).toContainText('You cracked it in 1 guess!');
  });

  test('the long words of French fit the keys and the scores of Bulls and Cows at 320 px', async () => {
    const page = await play('bulls', { secret: '3826' }, { ...PHONE, locale: 'fr' });
    await page.keyboard.type('8326\n');
    await see(page.locator('.score')).toContainText('2 taureaux');
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  });

  test('Ghost Hunt is won with the arrow keys, and unflipped tiles all look the same', async () => {
    const page = await play('ghosts', { at: 'A1,C2' });
    const looks = await page
      .locator('.tile')
      .evaluateAll((tiles) => tiles.map((tile) => tile.className + tile.innerHTML));
    expect(new Set(looks).size).toBe(1);
    for (const key of ['ArrowDown', 'Enter', 'ArrowRight', 'Space']) await page.keyboard.press(key);
    await see(message(page)).toHaveText('B1: candy. A ghost is near.');
    for (const key of ['ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await see(message(page)).toHaveText('You found 2 ghosts in 3 flips!');
  });

  test('Ghost Hunt opens on its start screen', async () => {
    const page = await app.open('#/ghosts', PHONE);
    await button(page, 'Start the hunt').tap();
    await see(page.locator('.tile')).toHaveCount(25);
  });

  test('Bingo is won by keyboard, and shows the winning places', async () => {
    const page = await play('bingo', { players: 1, pattern: 'corners' });
    for (let call = 0; call < 25; call++) await page.keyboard.press('Space');
    await see(message(page)).toContainText('Bingo! Card 1 wins');
    const winning = await page
      .locator('td')
      .evaluateAll((cells) => cells.flatMap((cell, place) => (cell.matches('.winning') ? place : [])));
    expect(winning).toEqual([0, 4, 20, 24]);
  });

  test.each([
    [
      'hangman',
      {
        word: 'counterrevolutionary',
        clue: 'Someone who wants to undo a revolution and bring back the old ways',
      },
    ],
    ['hangman', { word: 'the quick brown fox jumps over the lazy dog' }],
    ['hangman', { word: 'ёжик', lang: 'ru', lives: 26 }],
    ['bulls', { symbols: '0123456789abcdefghijklmnopqrstuvwxyz', length: 6 }],
    ['ghosts', { size: 12, ghosts: 12 }],
    ['bingo', { balls: 90, players: 24 }],
  ])('%s with %j fits a phone, and a projector at double zoom', async (game, options) => {
    const page = await play(game, options, PHONE);
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    await page.setViewportSize({ width: 640, height: 360 });
    expect((await overflowOf(page)).across).toBe(0);
  });

  test.each([
    ['hangman', { word: 'walrus', clue: 'A large animal of the Arctic seas, with two long tusks' }],
    ['hangman', { word: 'péremption', clue: 'Une date à ne pas dépasser', lang: 'fr', strict: true }],
    ['bulls', { secret: 'forêt', lang: 'fr', strict: true }],
    ['bulls', {}],
  ])('%s with %j shows every key in low windows', async (game, options) => {
    const page = await play(game, options);
    for (const [width, height] of [
      [1280, 720],
      [568, 320],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await see(page.locator('.keys button').last()).toBeInViewport({ ratio: 0.99 });
      await see(page.locator('.keys button').first()).toBeInViewport({ ratio: 0.99 });
      expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    }
  });
});
