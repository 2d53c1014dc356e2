import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { translatorFor } from '../../scripts/i18n/catalogue.mjs';
import { describeInBrowser, PROJECTOR, see, useApp } from '../support/browser.ts';
import { BUILT_APP } from './builds.ts';
import { button, message, ready } from './playing.ts';

const FOLDER = '/school/games/';
const READY =
  'Ready for offline use: everything but rooms works with no network. For an icon of its own, choose “Install” or “Add to Home Screen” in your browser’s menu.';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

const NEXT_FOLDER = 'assets/next/';

const builtFile = (name) =>
  existsSync(join(BUILT_APP, name)) ? readFileSync(join(BUILT_APP, name)) : undefined;

/** A file of a later release, which has another folder of scripts and so another page and service worker. */
function nextReleaseFile(name) {
  const page = String(builtFile('index.html'));
  const [folder] = /assets\/[\da-f]{10}\//.exec(page);
  if (name === 'index.html') return page.replaceAll(folder, NEXT_FOLDER);
  if (name !== 'sw.js')
    return name.startsWith(folder) ? undefined : builtFile(name.replace(NEXT_FOLDER, folder));
  // The offline copy knows a changed page by its hash.
  const pageHash = createHash('md5').update(page).digest('hex');
  return String(builtFile(name)).replaceAll(folder, NEXT_FOLDER).replace(pageHash, 'next');
}

/** A host that knows nothing of Parlour, with the built app in a folder of its own. */
async function staticHost() {
  const host = { url: '', read: builtFile, stop };
  const server = createServer(({ url }, response) => {
    const name = url.split('?')[0].slice(FOLDER.length) || 'index.html';
    const content = url.startsWith(FOLDER) && host.read(name);
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'cache-control': 'no-store',
    });
    response.end(content);
  });
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(stop);
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return host;
}

describeInBrowser('the app from a static host', () => {
  const app = useApp();

  async function visit(host) {
    const page = await app.open(`${host.url}#/progress`, { ...PROJECTOR, serviceWorkers: 'allow' });
    await see(page.getByText(READY)).toBeVisible();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page;
  }

  test('after one visit it works with the host gone, and asks no other origin for anything', async () => {
    const host = await staticHost();
    const page = await visit(host);
    const asked = [];
    page.context().on('request', (request) => asked.push(request.url()));
    host.stop();

    for (const game of ['bulls', 'bingo', 'ghosts?daily', 'hangman']) {
      await page.goto(`${host.url}#/${game}`);
      await page.reload();
      await ready(page);
    }
    await button(page, 'Settings').click();
    await page.getByLabel('Words').selectOption('pack:spanish');
    await button(page, 'Start a new game').click();
    await see(button(page, 'Ñ')).toBeVisible();
    expect(asked.length).toBeGreaterThan(0);
    expect(asked.filter((url) => !url.replace(/^blob:/, '').startsWith(new URL(host.url).origin))).toEqual(
      [],
    );
  });

  test('it keeps the languages that were used, and says so of one that was not', async () => {
    const host = await staticHost();
    const page = await visit(host);
    async function choose(name) {
      await page.getByRole('button', { name: /^(Language|Sprache)$/ }).click();
      await page.getByRole('button', { name }).click();
    }
    await choose('Deutsch');
    await see(page.getByText(translatorFor('de')({ source: READY, context: '' }).join(''))).toBeVisible();
    host.stop();

    await page.goto(`${host.url}#/bingo`);
    await page.reload();
    await ready(page);
    await see(page.locator('html')).toHaveAttribute('lang', 'de');
    await page.goto(`${host.url}#/`);
    await choose('English');
    await see(page.locator('html')).toHaveAttribute('lang', 'en');
    await choose('Español');
    await see(page.getByText('That language is not on this device yet.')).toBeVisible();
  });

  describe('when the host has another release', () => {
    async function expectUpdated(page) {
      await see(page.locator(`script[src*="${NEXT_FOLDER}"]`)).toBeAttached();
      await see(page.locator('main button').first()).toBeVisible();
    }

    test('the game goes on while the update waits, and a reload takes the update', async () => {
      const host = await staticHost();
      const page = await visit(host);
      await page.goto(`${host.url}#/bulls?seed=harbour`);
      await (await ready(page)).keyboard.type('12');
      host.read = nextReleaseFile;
      await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
      await see
        .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
        .toBe(true);
      await page.keyboard.type('34\n');
      await see(message(page)).toContainText('1234:');

      await page.reload({ waitUntil: 'commit' });
      await expectUpdated(page);
      await see(page.locator('.guesses li')).toHaveCount(1);
    });

    test('Check for updates takes it, and another tab is offered a reload', async () => {
      const host = await staticHost();
      const page = await visit(host);
      await button(page, 'Check for updates').click();
      await see(page.getByText('Parlour is up to date.')).toBeVisible();
      const otherTab = await page.context().newPage();
      await otherTab.goto(`${host.url}#/bulls`);
      await ready(otherTab);

      host.read = nextReleaseFile;
      await button(page, 'Check for updates').click();
      await expectUpdated(page);
      await button(otherTab, 'Reload').click();
      await expectUpdated(otherTab);
    });

    test('a browser with no offline copy takes it too', async () => {
      const host = await staticHost();
      const page = await app.open(`${host.url}#/progress`);
      await see(button(page, 'Check for updates')).toBeVisible();
      host.read = nextReleaseFile;
      await button(page, 'Check for updates').click();
      await expectUpdated(page);
    });
  });

  test('its manifest is one that Chromium can install', async () => {
    const page = await app.open((await staticHost()).url);
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data)).toMatchObject({ name: 'Parlour', display: 'standalone', start_url: './' });
  });
});
