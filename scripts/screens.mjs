// Takes a screenshot of every screen of the built app in one language, and prints the faults of layout.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { Argument, Option, program } from 'commander';
import { findProgram } from '../test/support/programs.ts';
import { startServer } from '../test/support/server.ts';
import { translatedLocales } from './i18n/catalogue.mjs';
import { axeFaults } from './screens/axe.mjs';
import { PHONE, PROJECTOR, spaceOutPresses, TABLET, ZOOMED } from './screens/devices.mjs';
import { layoutFaults } from './screens/layout-faults.mjs';
import { TOURS } from './screens/tours.mjs';
import { takeTour } from './screens/visitor.mjs';

const DEVICES = { phone: PHONE, tablet: TABLET, projector: PROJECTOR, zoom: ZOOMED };
const STEP_TIMEOUT_MS = 10_000;
/** The app offers no links to localhost, so the browser knows the server by this name. */
const HOST_NAME = 'parlour.test';

program
  .name('npm run screens --')
  .addArgument(new Argument('<locale>').choices(['en', ...translatedLocales()]))
  .addArgument(new Argument('[size]').choices(Object.keys(DEVICES)).default('phone'))
  .requiredOption('--out <folder>', 'where to write the screenshots')
  .addOption(new Option('--only <tours...>', 'take only these tours').choices(Object.keys(TOURS)))
  .option('--axe', 'also check accessibility, in both themes')
  .showHelpAfterError()
  .parse();
const [locale, size] = program.processedArgs;
const { out, only, axe } = program.opts();

/** Shows the whole page, or the whole of a dialog that scrolls. */
async function screenshot(page, path) {
  const viewport = page.viewportSize();
  const hidden = await page
    .locator('dialog[open]')
    .evaluateAll((dialogs) => dialogs.map((dialog) => dialog.scrollHeight - dialog.clientHeight).at(-1));
  if (hidden) await page.setViewportSize({ ...viewport, height: viewport.height + hidden });
  await page.screenshot({ path, fullPage: hidden === undefined });
  if (hidden) await page.setViewportSize(viewport);
}

const twoDigits = (number) => String(number).padStart(2, '0');
const totals = { screens: 0, faults: 0 };

function report(where, fault) {
  totals.faults++;
  console.log(`${where}: ${fault}`);
}

async function runTour(name, browser, server) {
  const prefix = twoDigits(Object.keys(TOURS).indexOf(name) + 1);
  let screens = 0;
  await takeTour(TOURS[name], {
    locale,
    url: server.url,
    appUrl: server.url.replace('127.0.0.1', HOST_NAME),
    onFailure: (failure) => report(name, failure),
    async newPage() {
      const options = { ...DEVICES[size], locale, reducedMotion: 'reduce', serviceWorkers: 'block' };
      const context = await browser.newContext(options);
      context.setDefaultTimeout(STEP_TIMEOUT_MS);
      context.on('weberror', (error) => report(name, `the page threw ${error.error()}`));
      await spaceOutPresses(context);
      return context.newPage();
    },
    async inspect(page, screen) {
      const words = `${name} ${screen.replace(/\{.*?\}|@.*/g, '')}`.toLowerCase().match(/\w+/g);
      const file = `${prefix}-${twoDigits(++screens)}-${words.join('-')}.png`;
      totals.screens++;
      const faults = [...(await page.evaluate(layoutFaults)), ...(axe ? await axeFaults(page) : [])];
      for (const fault of faults) report(file, fault);
      await screenshot(page, join(out, file));
    },
  });
  await Promise.all(browser.contexts().map((context) => context.close()));
}

mkdirSync(out, { recursive: true });
const browser = await chromium.launch({
  executablePath: findProgram('PARLOUR_CHROMIUM'),
  args: [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`],
});
const server = await startServer();
try {
  for (const name of only ?? Object.keys(TOURS)) await runTour(name, browser, server);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
console.log(`${totals.screens} screens in ${out}, ${totals.faults} faults.`);
process.exitCode = totals.faults > 0 ? 1 : 0;
