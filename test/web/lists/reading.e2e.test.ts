import { expect, test } from 'vitest';
import { matchesCard } from '../../../src/games/bingo/series.ts';
import {
  describeInBrowser,
  expectAccessible,
  overflowOf,
  PHONE,
  see,
  useApp,
} from '../../support/browser.ts';
import { fixture } from '../../words/import/reading.ts';
import { box, button, openFile, paste, save, storedLists, summary, WEEK, words } from './on-page.ts';

describeInBrowser('bringing a list to the browser', () => {
  const app = useApp();

  test('a paste and one button start a game, by keyboard alone, and the list is saved', async () => {
    const page = await app.open('#/lists');
    await see(box(page)).toBeVisible();
    await paste(page, 'el niño - a boy');
    await see(summary(page)).toHaveText('1 word in Spanish, with clues');
    await see(button(page, /^Hangman/)).toBeInViewport({ ratio: 1 });
    for (const _ of ['box', 'file', 'clear', 'Hangman']) await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await see(button(page, /^Ñ/)).toBeVisible();
    await see(page.getByText('a boy')).toBeVisible();
    expect(await storedLists(page)).toEqual([
      {
        format: 1,
        id: expect.any(String),
        name: expect.stringMatching(/^Word list, /),
        lang: 'es',
        entries: [{ word: 'el niño', clue: 'a boy', picture: expect.any(String) }],
      },
    ]);
  });

  test('the preview tells of skipped lines and of words that a game cannot use, and fits a phone', async () => {
    const page = await app.open('#/lists', PHONE);
    await see(page.getByRole('link', { name: /^Animals English/ })).toBeVisible();
    await expectAccessible(page);
    await box(page).fill(`${WEEK}\nSol - again\n1492 - ${'a'.repeat(200)}`);
    await see(page.getByText('line 11, "Sol - again". It repeats a word on line 4.')).toBeVisible();
    await see(button(page, /^Hangman/)).toContainText('10 of the words');
    await page.getByText('Bulls and Cows leaves out 3 words').tap();
    await see(page.getByText('"casa" repeats a letter.')).toBeVisible();
    await page.getByText('Not read as you meant?').tap();
    await page.getByLabel('Add pictures').uncheck();
    await button(page.getByRole('navigation', { name: 'Pages of words' }), 'Next').tap();
    await see(words(page)).toHaveText(['flor', 'nube', 'casa', 'arco iris', '1492']);
    expect((await overflowOf(page)).across).toBe(0);
    await expectAccessible(page);
  });

  test('columns, sheets, the language and the separator can be chosen', async () => {
    const page = await app.open('#/lists');
    await box(page).fill('English\tFrench\ndog\tchien\ncat\tchat');
    await see(words(page)).toHaveText(['dog', 'cat']);
    await button(page, 'Words in column 2').click();
    await see(words(page)).toHaveText(['chien', 'chat']);
    await button(page, 'Clues in column 1').click();
    await see(summary(page)).toHaveText('2 words in French');
    await button(page, 'Start at row 3').click();
    await see(words(page)).toHaveText(['chat']);

    await button(page, 'Clear').click();
    await box(page).fill('Tin Owls - Lanterns\nTin Owls - Slow River');
    await button(page, 'Swap words and clues').click();
    await see(words(page)).toHaveText(['Lanterns', 'Slow River']);

    await openFile(page, 'seaside.xlsx', fixture('seaside.xlsx'));
    await see(words(page).first()).toHaveText('crab');
    await button(page, 'Words in column 3').click();
    await page.getByLabel('Sheet').selectOption('Bosque');
    await see(words(page)).toHaveText(['roble', 'búho']);

    await openFile(page, 'old.txt', [0xf0, 0xe0, 0xe4, 0xf3, 0xe3, 0xe0]);
    await see(page.getByRole('alert')).toContainText('Choose its language');
    await page.getByLabel('Language of the words').selectOption('ru');
    await see(words(page)).toHaveText(['радуга']);

    await button(page, 'Clear').click();
    await box(page).fill('owl hen jay');
    await page.getByLabel('Separator', { exact: true }).selectOption('Space');
    await see(words(page)).toHaveText(['owl', 'hen', 'jay']);
  });

  test('a file can be dropped, and names the list', async () => {
    const page = await app.open('#/lists');
    const dataTransfer = await page.evaluateHandle(() => {
      const dragged = new DataTransfer();
      dragged.items.add(new File(['owl\nhen'], 'Birds.txt'));
      return dragged;
    });
    await box(page).dispatchEvent('drop', { dataTransfer });
    await button(page, 'Save for later').dblclick();
    await see(page.getByRole('heading', { name: 'Birds' })).toBeVisible();
    expect(await storedLists(page)).toHaveLength(1);
  });

  test('a tap that comes before the preview has caught up keeps the latest words', async () => {
    const page = await app.open('#/lists');
    await box(page).fill('owl');
    await see(words(page)).toHaveText(['owl']);
    await box(page).evaluate(async (area) => {
      area.value = 'owl\nhen';
      area.dispatchEvent(new Event('input'));
      await new Promise(requestAnimationFrame);
      [...document.querySelectorAll('button')]
        .find(({ textContent }) => textContent === 'Save for later')
        .click();
    });
    await see(button(page, 'Edit hen')).toBeVisible();
  });

  test('a file that is empty, binary, damaged or too large is refused, and saved lists are untouched', async () => {
    const page = await app.open('#/lists');
    await save(page, 'Week', WEEK);
    const before = await storedLists(page);
    await page.getByRole('link', { name: 'All lists' }).click();
    for (const [content, cause] of [
      ['', /no words/],
      [[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13], /picture|image|not text|binary/],
      [fixture('seaside.xlsx').subarray(0, 900), /damaged/],
      [Buffer.alloc(20 * 1024 * 1024 + 1, 'a\n'), /larger than 20 MB/],
    ]) {
      await openFile(page, 'list', content);
      await see(page.getByRole('alert')).toHaveText(cause);
      await see(button(page, /^Hangman/)).toHaveCount(0);
    }
    expect(await storedLists(page)).toEqual(before);
  });

  test('a reload restores a draft’s file, name, language and columns', async () => {
    const page = await app.open('#/lists');
    await openFile(page, 'garden.ods', fixture('garden.ods'));
    await button(page, 'Words in column 2').click();
    await page.getByLabel('Name', { exact: true }).fill('Outdoors');
    await page.getByLabel('Language of the words').selectOption('de');
    await see(summary(page)).toHaveText('4 words in German, with clues');
    await page.reload();
    await see(words(page).last()).toHaveText('spade');
    await see(page.getByLabel('Name', { exact: true })).toHaveValue('Outdoors');
    await see(summary(page)).toContainText('German');
  });

  test('a file that release 0.1 read otherwise also saves those words, for its printed cards', async () => {
    const page = await app.open('#/lists');
    await openFile(page, 'Swahili.csv', fixture('printed-by-0.1.csv'));
    await button(page, 'Save for later').click();
    await see(page.getByText('10 words, Swahili')).toBeVisible();
    const [{ legacyReadings }] = await storedLists(page);
    expect(matchesCard('60R9-HT60-001Q-YSXH', legacyReadings[0])).toBe(true);
  });

  test('a pasted dictionary is drawn a page at a time, and can be searched', async () => {
    const page = await app.open('#/lists');
    await box(page).focus();
    await paste(page, [...Array.from({ length: 49_999 }, (_, index) => `word${index}`), 'Zèbre'].join('\n'));
    await see(summary(page)).toContainText('50,000 words');
    await see(box(page)).toHaveCount(0);
    await button(page, 'Save for later').click();
    await see(page.getByText('1–40 of 50,000')).toBeVisible();
    await see(words(page)).toHaveCount(40);
    await page.getByLabel('Find a word').fill('zebre');
    await see(words(page)).toHaveText(['Zèbre']);
  });
});
