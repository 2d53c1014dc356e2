// A short tour in Firefox and WebKit, of the served app and of the single file.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hostRoom } from '../../dist/lib/client.js';
import { codeFor, startGame } from '../../dist/lib/index.js';
import { withServer } from './background.mjs';
import { CHECKOUT, ENVIRONMENT, run } from './programs.mjs';
import { condaProgram, requireDebian } from './tools.mjs';
import { withBrowser } from './webdriver.mjs';

const ENTER = '\uE007';

const WITHOUT_ROOMS = {
  async 'a game, a hint and a reload'(page, url) {
    await page.open(`${url}#/bulls?code=${codeFor(startGame('bulls', { secret: '4567' }).value)}`);
    await page.see(/Hint/);
    await page.type(`0123${ENTER}`);
    await page.see(/0123/);
    await page.reload();
    await page.click('Hint');
    // Four of the six digits that remain, in order.
    await page.see(/360 codes/);
    await page.type(`4567${ENTER}`);
    await page.see(/Par: /);
  },

  async 'a word list'(page, url) {
    await page.open(`${url}#/lists`);
    await page.fill('Paste or type', 'owl - Hoots at night');
    await page.see(/1 word/);
    await page.click('Hangman');
    await page.see(/Give up/);
    await page.reload();
    await page.see(/Hoots at night/);
  },

  async 'the caller'(page, url) {
    await page.open(`${url}#/caller`);
    await page.click('Start');
    await page.click('Draw a ball');
    await page.see(/\b1 of \d+ called/);
  },

  async 'a PDF'(page, url) {
    await page.open(`${url}#/cards`);
    // WebDriver has no access to downloads, so the file is read where the page hands it to the browser.
    await page.evaluate(() => {
      const createUrl = URL.createObjectURL;
      URL.createObjectURL = (blob) => {
        if (blob.type === 'application/pdf') blob.text().then((pdf) => Object.assign(window, { pdf }));
        return createUrl(blob);
      };
      HTMLAnchorElement.prototype.click = () => {};
    });
    await page.click('Download PDF');
    await page.waitFor('the PDF', () => page.evaluate(() => /^%PDF-.*%%EOF\s*$/s.test(window.pdf)));
  },

  async 'another language, in a worker too'(page, url) {
    await page.open(`${url}#/`);
    await page.click('Language');
    await page.click('Deutsch');
    await page.see(/Galgenmännchen/);
    await page.open(`${url}#/bulls?code=${codeFor(startGame('bulls', { secret: '5678' }).value)}`);
    await page.click('Tipp');
    await page.see(/5\.040/);
    await page.open(`${url}#/`);
    await page.click('Sprache');
    await page.click('English');
    await page.see(/Hangman/);
  },
};

const ROOMS = {
  async 'joining a room'(page, url) {
    const host = await hostRoom(url, { game: 'hangman', mode: 'race', options: { word: 'ox' } });
    try {
      await page.open(`${url}#/join/${host.code}`);
      await page.fill('Your name', 'Player');
      await page.type(ENTER);
      await page.waitFor('the player', () => host.room.players === 1);
      await host.start();
      await page.click('O');
      await page.click('X');
      await page.waitFor('the end of the round', () => host.room.phase === 'ended');
    } finally {
      host.close();
    }
  },

  async 'hosting a room'(page, url) {
    await page.open(`${url}#/host`);
    await page.click('Open the room');
    await page.see(/Let phones join/);
  },
};

async function tour(scratch, browser) {
  run(process.execPath, ['scripts/release.mjs', 'html', '--out', scratch], { cwd: CHECKOUT });
  const file = pathToFileURL(join(scratch, 'parlour.html')).href;
  const serve = ['dist/cli/parlour.js', 'serve', '--port', '0', '--data', join(scratch, 'data')];
  return withServer([process.execPath, serve, { cwd: CHECKOUT }], ({ url }) =>
    withBrowser({ ...browser, env: { ...ENVIRONMENT, HOME: scratch } }, async (page, version) => {
      const failures = [];
      for (const [address, steps] of [
        [url, { ...WITHOUT_ROOMS, ...ROOMS }],
        [file, WITHOUT_ROOMS],
      ]) {
        for (const [name, step] of Object.entries(steps)) {
          await page.open('about:blank');
          await step(page, address).catch((error) =>
            failures.push(`${name}, at ${address}: ${error.message}`),
          );
        }
      }
      assert.ok(failures.length === 0, failures.join('\n\n'));
      return `version ${version} plays, hints, saves, calls, prints and changes language, served and from disk, and joins and hosts rooms`;
    }),
  );
}

export function firefox(scratch) {
  requireDebian({ 'firefox-esr': ['firefox-esr'] });
  const geckodriver = condaProgram('geckodriver');
  return tour(scratch, {
    command: (port) => [geckodriver, '--port', port, '--websocket-port', '0'],
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
  });
}

export function webkit(scratch) {
  requireDebian({ WebKitWebDriver: ['webkit2gtk-driver'], 'xvfb-run': ['xvfb'], xauth: ['xauth'] });
  return tour(scratch, {
    command: (port) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: {},
  });
}
