// Takes the pictures of docs/guide-bingo.md by playing an evening. The cards and calls differ on each run.
import { join } from 'node:path';

const VIEWPORT = { width: 1100, height: 620 };
/** The app ignores a press that follows another more quickly. */
const PRESS_GAP_MS = 700;
const DRAWN_CALLS = 12;

async function press(page, name) {
  await page.waitForTimeout(PRESS_GAP_MS);
  await page
    .getByRole('button', { name, exact: typeof name === 'string' })
    .last()
    .click();
}

async function planEvening(page) {
  await press(page, /^90-ball club night/);
  await page.getByLabel('Name of the evening').fill('Friday bingo');
  await page.getByLabel('Players').fill('16');
  await press(page, /^Game 1/);
  await page.getByLabel('Description').first().fill('A box of chocolates');
  await press(page, /^Game 1/);
  await page.getByRole('heading', { name: /^About / }).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
}

async function checkBook(page, number) {
  await press(page, 'Check a card');
  await page.getByLabel('Book number or card ID').fill(String(number));
  await press(page, 'Check');
  await page.locator('dialog .bingo-card').waitFor();
}

/** Calls, by hand, the balls that the top row of a book's ticket still needs. */
async function completeLine(page, book) {
  await checkBook(page, book);
  const missing = await page.locator('dialog tr:first-child td:not(.blank, .marked)').allTextContents();
  await press(page, 'Close');
  await page.getByLabel('Pace').selectOption('Enter by hand');
  for (const ball of missing) {
    await page.getByLabel('The ball drawn').fill(ball);
    await press(page, 'Call');
  }
  await page.getByLabel('Pace').selectOption('Draw by tap');
}

export async function takeBingoPictures({ browser, url, folder }) {
  const context = await browser.newContext({
    viewport: VIEWPORT,
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  async function save(page, name) {
    await page.mouse.move(0, 0);
    await page.screenshot({ path: join(folder, `bingo-${name}.png`) });
  }
  try {
    const page = await context.newPage();
    await page.goto(new URL('#/programmes', url).href);
    await planEvening(page);
    await save(page, 'programme');

    await press(page, 'Print books');
    await page.locator('.print-preview svg').first().waitFor();
    await save(page, 'books');
    await Promise.all([page.waitForEvent('download'), press(page, 'Download PDF')]);
    await page.getByRole('link', { name: 'Back to the programme' }).click();

    await press(page, 'Start the evening');
    const [audience] = await Promise.all([context.waitForEvent('page'), press(page, 'Audience screen')]);
    await audience.setViewportSize(VIEWPORT);
    await press(page, 'First game');
    for (let call = 0; call < DRAWN_CALLS; call++) await press(page, 'Draw a ball');
    await save(page, 'calling');

    await completeLine(page, 7);
    await checkBook(page, 7);
    await save(page, 'check');
    await press(page, 'Give the prize');
    await audience.locator('.celebrated').waitFor();
    await save(audience, 'winner');
  } finally {
    await context.close();
  }
}
