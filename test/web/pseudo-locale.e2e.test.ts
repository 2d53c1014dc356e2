// The app in a made-up language that is longer, right to left and without ASCII letters.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { pseudoTranslate } from '../../scripts/i18n/pseudo.mjs';
import { hostRoom, joinRoom } from '../../src/client/index.ts';
import { describeInBrowser, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { buildPseudoLocale } from './builds.ts';
import { challenge } from './playing.ts';

const translated = (source) => pseudoTranslate(source).join('');
const button = (page, source) => page.getByRole('button', { name: translated(source), exact: true });

/** Runs in the page. Gives each text, shown or spoken, that has an ASCII word and is not data. */
function untranslatedTexts() {
  // Users' words carry their own language or direction, and codes and commands are marked as such.
  const DATA = 'script, noscript, code, kbd, bdi, textarea, [translate=no], [dir=auto], [lang]:not(html)';
  // The product's name, addresses, room codes, card IDs, and the words that Intl gives for an English tag.
  const NOT_PROSE =
    /Parlour|\S+:\d+\S*|\b[B-DF-HJ-NP-TV-XZ]{6}\b|\b[\dA-Z]+(-[\dA-Z]+)+\b|\b(and|or)\b|hangman-1-/g;
  // Intl names the days, months and languages. "Deutsch" is the German pack's own name.
  const dates = Array.from({ length: 365 }, (_, day) => new Date(2026, 0, day + 1));
  const dateWords = ['short', 'long']
    .flatMap((length) =>
      dates.map((date) => date.toLocaleDateString('en', { weekday: length, month: length })),
    )
    .flatMap((text) => text.match(/\w+/g));
  const FROM_INTL = new RegExp(
    `\\b(${[...new Set(dateWords)].join('|')}|[AP]M|English|Russian|Deutsch)\\b`,
    'g',
  );
  const languages = new Intl.DisplayNames('en', { type: 'language' });
  const isLanguage = ({ tagName, value, textContent }) =>
    tagName === 'OPTION' &&
    /^[a-z]{2,3}(-[A-Z][a-z]{3})?$/.test(value) &&
    textContent.includes(languages.of(value));
  const texts = [...document.body.querySelectorAll('*')].flatMap((element) => [
    ...['aria-label', 'title', 'alt', 'label', 'placeholder'].map((name) => element.getAttribute(name) ?? ''),
    ...(element.closest(DATA) || isLanguage(element) ? [] : element.childNodes)
      .values()
      .map(({ data }) => data ?? ''),
  ]);
  return [document.title, ...texts].filter((text) =>
    /(^|\P{L})[a-z]{2,}(\P{L}|$)/iu.test(text.replace(FROM_INTL, '').replace(NOT_PROSE, '')),
  );
}

describeInBrowser('in the pseudo-locale, at 320 px, nothing is English and nothing overflows', () => {
  const app = useApp();
  let build = '';
  beforeAll(async () => {
    build = await buildPseudoLocale();
    return () => rmSync(build, { recursive: true });
  });

  /** A phone with the translated build, and the test server's rooms. `faults` collects what `check` finds. */
  async function open(address) {
    const page = await app.open('about:blank', PHONE);
    await page.context().route(`${app.server.url}**`, (route) => {
      const path = join(build, new URL(route.request().url()).pathname.replace(/\/$/, '/index.html'));
      return existsSync(path) ? route.fulfill({ path }) : route.continue();
    });
    await page.goto(app.server.url + address);
    await see(page.locator('html')).toHaveAttribute('dir', 'rtl');
    const faults = new Set();
    onTestFinished(() => expect([...faults].join('\n')).toBe(''));

    async function check(ready = 'main :is(p, button)') {
      await see(page.locator(ready).first()).toBeAttached();
      await see(page.locator('[aria-busy=true]')).toHaveCount(0);
      await page.evaluate(() => {
        for (const details of document.querySelectorAll('details')) details.open = true;
      });
      for (const text of await page.evaluate(untranslatedTexts)) faults.add(`untranslated: ${text}`);
      const inDialog = await page
        .locator('dialog[open]')
        .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
      const excess = Math.max((await overflowOf(page)).across, ...inDialog);
      if (excess > 0)
        faults.add(
          `${excess} px too wide at ${ready}: ${await page.locator('h1, dialog[open] h2').last().innerText()}`,
        );
    }

    async function checkDialogs(...openers) {
      for (const opener of openers) {
        await button(page, opener).click();
        await check('dialog[open]');
        await page.keyboard.press('Escape');
        await see(page.locator('dialog[open]')).toHaveCount(0);
      }
    }
    return { page, check, checkDialogs };
  }

  test('the pages that are not games', async () => {
    const { page, check } = await open('#/');
    await check('.games');
    for (const [address, ready] of [
      ['progress', '.figures'],
      ['lists', 'textarea'],
      ['cards', '.bingo-card, main svg, main iframe'],
      ['programmes', 'main .button'],
      ['music', 'main .button'],
      ['daily', 'main a'],
      ['join', 'form'],
      ['nowhere', '[role=alert]'],
      ['guess', 'form'],
    ]) {
      await page.goto(`${app.server.url}#/${address}`);
      await check(ready);
    }
    await page.getByRole('textbox').first().fill('5');
    await page.locator('form .button.large').click();
    await check('.gaps');
  });

  test('a word list, pasted and saved', async () => {
    const { page, check } = await open('#/lists');
    await page.locator('textarea').fill('кошка - мяукает\nсобака - лает\nсобака - лает\n12345');
    await check('table');
    await button(page, 'Save for later').click();
    await page.waitForURL(/lists\/./);
    await check('table');
  });

  test.each([
    ['hangman', { word: 'кот', lang: 'ru', clue: 'мяукает' }, '.keys button'],
    ['bulls', { secret: '3826' }, '.keys .primary'],
    ['ghosts', { at: 'A1,C2' }, '.tile'],
    ['bingo', { balls: 75 }, '.board .primary'],
  ])('%s, its dialogs and its end', async (game, options, firstMove) => {
    const { page, check, checkDialogs } = await open(challenge(game, options));
    await page.locator(firstMove).first().click();
    await check('.message');
    await checkDialogs('Rules', 'Challenge a friend', 'Settings', 'Give up');
    await button(page, 'Give up').click();
    await button(page.getByRole('dialog'), 'Give up').click();
    await check('.ending');
    if (game !== 'bingo') await checkDialogs('Share', 'Review');
  });

  test('the caller', async () => {
    const { page, check, checkDialogs } = await open('#/caller');
    await check('form');
    await page.locator('form .primary.large').click();
    await page.locator('main.stage .primary.large').click();
    await check('main.stage');
    await checkDialogs('Check a card', 'Voice', 'Evening');
  });

  test('a host’s screens', async () => {
    const { page, check, checkDialogs } = await open('#/host');
    await check('form');
    await page.locator('form .primary.large').click();
    const player = await joinRoom(app.server.url, await page.locator('.room-code').innerText(), {
      name: 'Аня',
    });
    onTestFinished(() => player.close());
    await check('text=Аня');
    await checkDialogs('Room');
    await page.locator('main .primary.large').click();
    await see.poll(() => player.status).toBe('playing');
    await check('.room-race');
    await player.play(':giveup');
    await see(button(page, 'Results')).toBeVisible();
    await check();
    await checkDialogs('Results');
  });

  test.each([
    { game: 'bulls', mode: 'race' },
    { game: 'ghosts', mode: 'turns' },
    { game: 'bingo', mode: 'hall' },
  ])('a phone in a room of $game', async (setup) => {
    const host = await hostRoom(app.server.url, setup);
    onTestFinished(() => host.close());
    const { page, check, checkDialogs } = await open(`#/join/${host.code}`);
    await page.getByLabel(translated('Your name')).fill('Аня');
    await page.keyboard.press('Enter');
    await check('main.stage p');
    await checkDialogs('Settings');
    await host.start();
    await check('.board, .bingo-card');
    await host.end();
    await check('html[data-result-held], .ending');
  });
});
