// Takes the pictures of the README and of docs/languages.md.
import { join } from 'node:path';
import { spaceOutPresses } from '../screens/devices.mjs';

const PHONE = { viewport: { width: 340, height: 600 } };
const typing = (keys) => (page) => page.keyboard.type(keys, { delay: 60 });
const tapping = (letters) => async (page) => {
  for (const letter of letters) await page.getByRole('button', { name: letter, exact: true }).click();
};

async function turnTiles(page) {
  await page.getByText('Start the hunt').click();
  for (const tile of ['B2', 'D4', 'C3', 'E2', 'B4']) await page.getByLabel(`${tile},`).click();
}

async function callFourteen(page) {
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  for (let call = 0; call < 14; call++) await page.getByRole('button', { name: 'Draw a ball' }).click();
}

export async function takeReadmePictures({ browser, url, folder }) {
  async function screenshot(address, device, act = async () => {}, name = undefined) {
    const context = await browser.newContext({ ...device, reducedMotion: 'reduce', serviceWorkers: 'block' });
    await spaceOutPresses(context);
    const page = await context.newPage();
    await page.goto(new URL(address, url).href, { waitUntil: 'networkidle' });
    await act(page);
    const png = await page.screenshot({ path: name && join(folder, name) });
    await context.close();
    return png;
  }

  async function sideBySide(name, phones) {
    const row = await browser.newPage({ viewport: { width: 1440, height: 620 } });
    const framed = (png) =>
      `<img style="border: 1px solid #8f7f68; border-radius: 16px" src="data:image/png;base64,${png.toString('base64')}">`;
    await row.setContent(
      `<body style="display: flex; justify-content: space-between">${phones.map(framed).join('')}`,
    );
    await row.screenshot({ path: join(folder, name), omitBackground: true });
    await row.close();
  }

  await screenshot('#/', { viewport: { width: 1280, height: 1100 } }, undefined, 'home.png');
  await screenshot('#/caller', { viewport: { width: 1280, height: 720 } }, callFourteen, 'caller.png');
  await sideBySide('phones.png', [
    await screenshot('#/hangman?seed=1', PHONE, typing('etaoz')),
    await screenshot('#/bulls?seed=1', PHONE, typing('1234\n5678\n9012\n13')),
    await screenshot('#/ghosts?seed=1', PHONE, turnTiles),
    await screenshot('#/bingo?seed=1', PHONE, typing(' '.repeat(10))),
  ]);
  await sideBySide('languages.png', [
    await screenshot('#/', { ...PHONE, locale: 'es' }),
    await screenshot('#/bulls?seed=1', { ...PHONE, locale: 'fr' }, typing('1234\n5678\n9012\n13')),
    await screenshot('#/hangman?daily=2026-03-14&lang=de', { ...PHONE, locale: 'de' }, typing('enax')),
    await screenshot('#/hangman?daily=2026-03-14&lang=ar', { ...PHONE, locale: 'ar' }, tapping('امر')),
  ]);
}
