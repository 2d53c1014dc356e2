import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  describeInBrowser,
  expectAccessible,
  overflowOf,
  PHONE,
  see,
  useApp,
} from '../../support/browser.ts';
import { button, challenge, giveUp, message, playList, ready, savedPuzzle } from '../playing.ts';

async function setOnDevice(page, label) {
  await button(page, 'Settings').click();
  await page.getByLabel(label).check();
  await button(page, 'Close').click();
}

describeInBrowser('pictures, voices, variants and the daily habit', () => {
  const app = useApp();

  test('a picture is the clue when it is asked for, and nothing on the page spells the word', async () => {
    const page = await ready(await app.open('#/hangman?pack=picture-animals', PHONE));
    await see(page.locator('.picture-clue img')).toBeVisible();
    const { word } = await savedPuzzle(page, 'hangman');
    const picture = await page.locator('.picture-clue img').evaluate(({ src, alt }) => `${src} ${alt}`);
    expect(picture.toLowerCase().split(/\W/)).not.toContain(word.toLowerCase());
    await setOnDevice(page, 'On request');
    await see(page.locator('.picture-clue')).toHaveCount(0);
    await setOnDevice(page, 'Early reader');
    await button(page, 'Show the clue').click();
    await see(page.locator('.picture-clue img')).toBeVisible();
    await see(page.locator('.balloons')).toBeVisible();
    await see(button(page, 'a')).toBeVisible();
    await button(page, 'Hint').click();
    await see(page.locator('.advised-key')).toHaveText(word[0].toLowerCase());
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    await expectAccessible(page);
  });

  test('listen and spell offers recording without a voice, and speaks with one', async () => {
    const page = await playList(app, 'hangman', ['Hund'], { lang: 'de' });
    await page.evaluate(() => {
      Object.assign(window, { said: [], voices: [{ name: 'Ann', lang: 'en-GB', localService: true }] });
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => voices;
      speechSynthesis.speak = ({ text, lang }) => text && said.push(`${text} ${lang}`);
    });
    await setOnDevice(page, 'Listen and spell');
    await see(page.getByText('This device has no voice for German.')).toBeVisible();
    await see(page.getByRole('link', { name: 'Record the words' })).toHaveAttribute(
      'href',
      '#/lists/week?record=1',
    );
    await page.evaluate(() => voices.push({ name: 'Jan', lang: 'de-DE', localService: true }));
    await button(page, 'Say the word').click();
    expect(await page.content()).not.toMatch(/hund/i);
    await page.keyboard.type('hund');
    await button(page.locator('.ending'), 'Say the word').click();
    await see.poll(() => page.evaluate(() => said)).toEqual(['Hund de-DE', 'Hund de-DE']);
  });

  test('a logic puzzle keeps its pencil marks, hints in words, and is solved by flagging', async () => {
    const page = await ready(await app.open('#/ghosts?variant=logic', PHONE));
    const tiles = (await savedPuzzle(page, 'ghosts.logic')).at.split(',');
    for (const tile of tiles) {
      await button(page, `${tile}, not flipped`).click();
      await button(page, `${tile}, not flipped, crossed out`).click();
    }
    await page.reload();
    await button(page, 'Hint').click();
    await see(message(page)).toContainText(/^Step \d+ of \d+\./);
    await expectAccessible(page);
    await button(page, 'Flip the 3 flagged tiles').click();
    await see(message(page)).toHaveText('Solved!');
  });

  test('a sheet of logic puzzles downloads as a PDF', async () => {
    const page = await ready(await app.open('#/bulls?variant=logic'));
    await button(page, 'Settings').click();
    await button(page, 'Print a sheet of puzzles').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download PDF').click(),
    ]);
    // A page of puzzles, and the key.
    expect(readFileSync(await download.path(), 'latin1')).toMatch(/^%PDF.*\/Count 2\b/s);
  });

  test('hard mode with pegs has a saved game of its own, and stays on', async () => {
    const page = await ready(await app.open('#/bulls'));
    const plain = await savedPuzzle(page, 'bulls');
    await button(page, 'Settings').click();
    await page.getByLabel('Preset').selectOption({ label: 'Mastermind: 4 coloured pegs' });
    await page.getByLabel('Hard mode').check();
    await button(page, 'Start a new game').click();
    await see(button(page, 'Red circle')).toBeVisible();
    await page.goto(`${app.server.url}#/bulls`);
    await see(message(page)).toContainText('Hard mode');
    await button(page, 'Pencil').click();
    await page.keyboard.type('r');
    await see(button(page, 'Red circle crossed out')).toBeVisible();
    expect(await savedPuzzle(page, 'bulls')).toEqual(plain);

    await button(page, 'Pencil').click();
    await page.keyboard.type((await savedPuzzle(page, 'bulls.hard')).secret === 'RRGG' ? 'ggrr\n' : 'rrgg\n');
    await page.getByRole('link', { name: 'Parlour home' }).click();
    await see(page.locator('.games [data-accent=bulls]')).toContainText('In progress');
  });

  test("an adversary's code opens, and the end shows how it dodged", async () => {
    const words = ['bead', 'seat', 'meal', 'fork'];
    const page = await ready(await app.open(challenge('hangman', { variant: 'adversary', words, lives: 1 })));
    await page.keyboard.type('e');
    await see(message(page)).toContainText('The word was "fork".');
    await button(page, 'How it dodged').click();
    await see(page.locator('.explanation li').first()).toContainText('E');
  });

  test('the daily Hangman keeps its clue, and its finish leads on to the calendar', async () => {
    const page = await ready(await app.open('#/hangman?daily=2026-03-14', PHONE));
    await button(page, 'Show the clue').click();
    await giveUp(page);
    await see(page.getByRole('timer')).toHaveText(/^\d+:\d\d:\d\d$/);
    await see(page.getByRole('link', { name: 'Today’s puzzle' })).toHaveAttribute(
      'href',
      /^#\/hangman\?daily=(?!2026-03-14)/,
    );
    await button(page, 'Share').click();
    await see(page.getByRole('textbox', { name: 'Result' })).toHaveValue(/^With the clue$/m);
    await button(page, 'Close').click();
    await page.getByRole('link', { name: 'Calendar' }).click();
    await see(page.getByRole('link', { name: /14.*2026, lost/ })).toBeVisible();
    await expectAccessible(page);
  });
});
