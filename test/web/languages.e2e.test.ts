import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { translatorFor } from '../../scripts/i18n/catalogue.mjs';
import { hostRoom } from '../../src/client/index.ts';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { challenge, message, ready } from './playing.ts';

const STORED_CHOICE = readFileSync(new URL('fixtures/language-1.json', import.meta.url), 'utf8').trim();

/** A message without placeholders, as the catalogue has it. */
const textIn = (locale, source) => translatorFor(locale)({ source, context: '' }).join('');
const expectLanguage = (page, lang) => see(page.locator('html')).toHaveAttribute('lang', lang);

describeInBrowser('languages', () => {
  const app = useApp();

  test.each([
    ['pt-BR', 'pt', 'ltr'],
    ['ar-EG', 'ar', 'rtl'],
    ['ja-JP', 'en', 'ltr'],
  ])('a browser set to %s gets %s, and loads no other language', async (locale, lang, dir) => {
    const page = await ready(await app.open('#/hangman', { ...PHONE, locale }));
    await expectLanguage(page, lang);
    await see(page.locator('html')).toHaveAttribute('dir', dir);
    await see(page.getByRole('heading', { level: 1 })).toHaveText(textIn(lang, 'Hangman'));
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(new Set(loaded.flatMap((url) => /\.([a-z]{2})\.js$/.exec(url)?.[1] ?? []))).toEqual(
      new Set([lang]),
    );
  });

  test('a language chosen in mid-game keeps the game, is stored, and reaches the other window', async () => {
    const page = await ready(await app.open(challenge('bulls', { secret: '4567' })));
    await page.keyboard.type('0123\n');
    const otherWindow = await page.context().newPage();
    await otherWindow.goto(app.server.url);
    await otherWindow.getByRole('button', { name: 'Language' }).click();
    await otherWindow.getByRole('button', { name: 'Deutsch' }).click();

    for (const each of [otherWindow, page]) await expectLanguage(each, 'de');
    await see(page.locator('.guesses li')).toHaveCount(1);
    expect(await page.evaluate(() => localStorage['parlour.language'])).toBe(STORED_CHOICE);
  });

  test('each phone in a room reads the server’s refusals in its own language', async () => {
    const host = await hostRoom(app.server.url, { game: 'bulls', options: { secret: '4567' } });
    onTestFinished(() => host.close());
    const refusals = [];
    for (const locale of ['en', 'es', 'ar']) {
      const page = await app.open(`#/join/${host.code}`, { ...PHONE, locale });
      await page.locator('input[autocomplete=nickname]').fill('Ana');
      await page.keyboard.press('Enter');
      if (locale === 'en') await page.waitForURL(/seat=/);
      else refusals.push(await page.getByRole('alert').filter({ hasText: /./ }).innerText());
    }
    expect(refusals).toEqual([expect.stringMatching(/se llama/), expect.stringMatching(/اسم/)]);
  });

  test('a hint, which a worker makes, is translated', async () => {
    const page = await ready(await app.open(challenge('bulls', { secret: '4567' }), { locale: 'ar' }));
    await page.getByRole('button', { name: textIn('ar', 'Hint'), exact: true }).click();
    await see(message(page)).toHaveText(/^[^a-z]*\d{4}[^a-z]*$/i);
  });

  test.each(['de', 'ar'])('%s fits a small phone and passes axe', async (locale) => {
    const page = await app.open('', { ...PHONE, locale });
    for (const [address, content] of [
      ['', '.games'],
      ['hangman', '.board'],
      ['cards', '.bingo-card, main svg:not(.icon), main iframe'],
    ]) {
      await page.goto(`${app.server.url}#/${address}`);
      await see(page.locator(content).first()).toBeVisible();
      expect((await overflowOf(page)).across, address).toBe(0);
      await expectAccessible(page);
    }
  });
});
