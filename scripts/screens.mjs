// Takes a screenshot of every screen of the built app in one language, and prints the faults of layout.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Option, program } from 'commander';
import { translatedLocales } from './i18n/catalogue.mjs';
import { axeFaults } from './screens/axe.mjs';
import { PHONE, PROJECTOR, spaceOutPresses, TABLET, ZOOMED } from './screens/devices.mjs';
import { layoutFaults } from './screens/layout-faults.mjs';
import { TOURS } from './screens/tours.mjs';
import { takeTour } from './screens/visitor.mjs';
import { withApp } from './screens/with-app.mjs';

const DEVICES = { phone: PHONE, tablet: TABLET, projector: PROJECTOR, zoom: ZOOMED };
const STEP_TIMEOUT_MS = 10_000;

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

async function runTour(name, { browser, url, appUrl }) {
  const prefix = twoDigits(Object.keys(TOURS).indexOf(name) + 1);
  let screens = 0;
  await takeTour(TOURS[name], {
    locale,
    url,
    appUrl,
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
await withApp(async (app) => {
  for (const name of only ?? Object.keys(TOURS)) await runTour(name, app);
});
console.log(`${totals.screens} screens in ${out}, ${totals.faults} faults.`);
process.exitCode = totals.faults > 0 ? 1 : 0;
