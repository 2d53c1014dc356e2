import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowser, PROJECTOR, see, useApp } from '../support/browser.ts';
import { button, message, ready } from './playing.ts';

const FOLDER = '/school/games/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A host that knows nothing of Parlour, with the built app in a folder of its own. */
async function staticHost() {
  const host = { url: '', release: 1, stop };
  const server = createServer(({ url }, response) => {
    const name = url.split('?')[0].slice(FOLDER.length) || 'index.html';
    const file = new URL(`../../dist/web/${name}`, import.meta.url);
    if (!url.startsWith(FOLDER) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
      'cache-control': 'no-store',
    });
    response.end(name === 'sw.js' ? `${readFileSync(file)}\n// ${host.release}` : readFileSync(file));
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
    await see(page.getByText('Ready for offline use')).toBeVisible();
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

  test('an update waits, and the game in hand goes on', async () => {
    const host = await staticHost();
    const page = await visit(host);
    await page.goto(`${host.url}#/bulls?seed=harbour`);
    await (await ready(page)).keyboard.type('12');
    host.release++;
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await see
      .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
      .toBe(true);
    await page.keyboard.type('34\n');
    await see(message(page)).toContainText('1234:');
  });

  test('its manifest is one that Chromium can install', async () => {
    const page = await visit(await staticHost());
    const devtools = await page.context().newCDPSession(page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(JSON.parse(data)).toMatchObject({ name: 'Parlour', display: 'standalone', start_url: './' });
  });
});
