import { expect, onTestFinished, test } from 'vitest';
import { hostRoom } from '../../src/client/index.ts';
import { describeInBrowser, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { button, challenge, message, ready } from './playing.ts';

/** Removes what iOS 15.4 or Chrome 100 lacks. It runs in pages and in workers. */
function removeBuiltIns() {
  const TypedArray = Object.getPrototypeOf(Uint8Array);
  const missing = [
    [Array.prototype, 'toSorted toReversed toSpliced with'],
    [TypedArray.prototype, 'toSorted toReversed with'],
    [Uint8Array, 'fromHex fromBase64'],
    [Uint8Array.prototype, 'toHex toBase64'],
    [String.prototype, 'isWellFormed toWellFormed'],
    [Set.prototype, 'union intersection difference isSubsetOf'],
    [
      Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
      'map filter find some every take drop flatMap forEach reduce toArray',
    ],
    [Object, 'groupBy'],
    [Map, 'groupBy'],
    [Array, 'fromAsync'],
    [Promise, 'withResolvers try'],
    [Error, 'captureStackTrace'],
    [AbortSignal, 'timeout any'],
    [URL, 'canParse parse'],
    [globalThis, 'Iterator CompressionStream DecompressionStream OffscreenCanvas requestIdleCallback'],
  ];
  for (const [owner, names] of missing) for (const name of names.split(' ')) delete owner[name];
}

/** The app and the polyfill then take container queries to be missing, and rewrite every style sheet. */
function hideContainerQueries() {
  const { supports } = CSS;
  CSS.supports = (...query) => !query[0].startsWith('container') && supports(...query);
  const { get } = Object.getOwnPropertyDescriptor(HTMLElement.prototype, 'style');
  Object.defineProperty(HTMLHtmlElement.prototype, 'style', {
    get() {
      return new Proxy(get.call(this), {
        has: (style, name) => name !== 'container' && name in style,
        get: (style, name) => (typeof style[name] === 'function' ? style[name].bind(style) : style[name]),
      });
    },
  });
}

describeInBrowser('a browser without the newer built-ins', () => {
  const app = useApp();

  async function openOld(address) {
    const page = await app.open('about:blank', PHONE);
    await page.addInitScript(removeBuiltIns);
    await page.addInitScript(hideContainerQueries);
    await page.context().route(/worker-[^/]*\.js$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${removeBuiltIns})();${await response.text()}` });
    });
    await page.goto(app.server.url + address);
    return page;
  }

  test('plays Hangman, with a hint, on a board that fits', async () => {
    const page = await ready(await openOld(challenge('hangman', { word: 'otter' })));
    await see(page.locator('link[rel=stylesheet]:not([href^="blob:"])')).toHaveCount(0);
    await button(page, 'O').tap();
    const before = await message(page).innerText();
    await button(page, 'Hint').tap();
    await see(message(page)).toContainText(/^Try/);
    expect(before).not.toMatch(/^Try/);
    await see.poll(() => overflowOf(page)).toEqual({ across: 0, down: 0 });
    await page.keyboard.type('ter');
    await see(page.locator('.message.won')).toBeVisible();
  });

  test.each(['bulls', 'ghosts?daily', 'bingo'])('opens %s', async (address) => {
    await ready(await openOld(`#/${address}`));
  });

  test('reads a pasted list', async () => {
    const page = await openOld('#/lists');
    await page.locator('textarea').fill('otter - it swims\nbadger - it digs');
    await see(page.getByRole('cell', { name: 'it digs' }).first()).toBeVisible();
  });

  test('works out a bingo game’s length, and makes a PDF of cards', async () => {
    const page = await openOld('#/caller');
    await see(page.locator('.odds figure').first()).toBeAttached();
    await page.goto(`${app.server.url}#/cards`);
    const downloading = page.waitForEvent('download');
    await button(page, /PDF/).first().click();
    expect((await downloading).suggestedFilename()).toMatch(/\.pdf$/);
  });

  test('joins a room', async () => {
    const host = await hostRoom(app.server.url, { game: 'hangman', mode: 'race' });
    onTestFinished(() => host.close());
    const page = await openOld(`#/join/${host.code}`);
    await page.getByLabel('Your name').fill('Ann');
    await page.keyboard.press('Enter');
    await page.waitForURL(/seat=/);
    await host.start();
    await ready(page);
  });

  test('a current browser fetches no polyfill, and only an older one is told that it is too old', async () => {
    const page = await ready(await app.open('#/hangman'));
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(fetched.filter((url) => /built-ins|container-queries/.test(url))).toEqual([]);
    await see(page.getByText('too old')).toBeHidden();

    // An older browser knows no such blend mode, and may be unable to run any of the script.
    await page.route(/\.js$/, (route) => route.abort());
    await page.route(/\.css$/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: (await response.text()).replaceAll('plus-lighter', 'unknown') });
    });
    await page.reload();
    await see(page.getByText('too old')).toBeVisible();
  });
});
