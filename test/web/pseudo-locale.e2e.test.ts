// The app in a made-up language that is longer, right to left and without ASCII letters.
import { rmSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { PSEUDO_LOCALE } from '../../scripts/i18n/pseudo.mjs';
import { TOURS } from '../../scripts/screens/tours.mjs';
import { takeTour } from '../../scripts/screens/visitor.mjs';
import { serveInProcess } from '../rooms/hosting.ts';
import { SQLITE } from '../rooms/stores.ts';
import { describeInBrowser, PHONE, see, useApp } from '../support/browser.ts';
import { buildPseudoLocale } from './builds.ts';

// The other tours take longer, or show English words as data. `npm run screens` takes them all.
const QUICK_TOURS = [
  'pages',
  'guess',
  'lists',
  'hangman',
  'bulls',
  'ghosts',
  'bingo',
  'caller',
  'turns',
  'guest',
];

async function bingoPages({ open }) {
  const host = await open('#/cards');
  await host.look('cards', 'main svg:not(.icon)');
  for (const name of ['programmes', 'music']) {
    await host.go(`#/${name}`);
    await host.look(name, 'main .button');
  }
}

/** Runs in the page. Gives how far it, or an open dialog, scrolls sideways. */
function excessWidth() {
  const boxes = [...document.querySelectorAll('html, dialog[open]')];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}

/** Runs in the page. Gives each text, shown or spoken, that has an ASCII word and is not data. */
function untranslatedTexts() {
  // Users' words carry their own language or direction, and codes and commands are marked as such.
  const DATA = 'script, noscript, code, kbd, bdi, textarea, [translate=no], [dir=auto], [lang]:not(html)';
  // The product's name, addresses, room codes, card IDs, and the words that Intl gives for an English tag.
  const NOT_PROSE =
    /Parlour|\S+:\d+\S*|\b[B-DF-HJ-NP-TV-XZ]{6}\b|\b[\dA-Z]+(-[\dA-Z]+)+\b|\b(and|or)\b|hangman-1-/g;
  // Intl names the days, months and languages. "Deutsch" is the German pack's own name.
  // Steps of 30 days from the middle of January reach every month and every day of the week.
  const dates = Array.from({ length: 12 }, (_, step) => new Date(2026, 0, 15 + 30 * step));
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
    /^[a-z]{2,3}(-[A-Z][a-z]{3}|-XB)?$/.test(value) &&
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

  test.each([...QUICK_TOURS.map((name) => [name, TOURS[name]]), ['bingo pages', bingoPages]])(
    '%s',
    async (_, tour) => {
      const { url } = await serveInProcess(SQLITE, { pages: build });
      const faults = new Set();
      await takeTour(tour, {
        locale: PSEUDO_LOCALE,
        url,
        newPage: () => app.open('about:blank', PHONE),
        onFailure: (failure) => faults.add(failure),
        async inspect(page, screen) {
          await see(page.locator('html')).toHaveAttribute('dir', 'rtl');
          for (const text of await page.evaluate(untranslatedTexts)) faults.add(`untranslated: ${text}`);
          const excess = await page.evaluate(excessWidth);
          if (excess > 0) faults.add(`${screen} is ${excess} px too wide`);
        },
      });
      expect([...faults]).toEqual([]);
    },
  );
});
