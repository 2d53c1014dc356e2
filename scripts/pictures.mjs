// Takes the README's pictures from a running Parlour: node scripts/pictures.mjs http://localhost:PORT/
import { chromium } from '@playwright/test';

const [url] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: process.env.PARLOUR_CHROMIUM ?? '/usr/bin/chromium',
});

async function picture(address, [width, height], act = async () => {}, path = undefined) {
  const page = await browser.newPage({ viewport: { width, height }, reducedMotion: 'reduce' });
  await page.goto(new URL(address, url).href);
  await page.locator('main').waitFor();
  await act(page);
  return page.screenshot({ path });
}

const typing = (keys) => (page) => page.keyboard.type(keys, { delay: 60 });
const PHONE = [340, 600];

await picture('#/', [1280, 1100], undefined, 'docs/pictures/home.png');

const phones = [
  await picture('#/hangman?seed=1', PHONE, typing('etaoz')),
  await picture('#/bulls?seed=1', PHONE, typing('1234\n5678\n9012\n13')),
  await picture('#/ghosts?seed=1', PHONE, async (page) => {
    await page.getByText('Start the hunt').click();
    for (const tile of ['B2', 'D4', 'C3', 'E2', 'B4']) await page.getByLabel(`${tile},`).click();
  }),
  await picture('#/bingo?seed=1', PHONE, typing(' '.repeat(10))),
];
const row = await browser.newPage({ viewport: { width: 1440, height: 620 } });
const framed = (png) =>
  `<img style="border: 1px solid #8f7f68; border-radius: 16px" src="data:image/png;base64,${png.toString('base64')}">`;
await row.setContent(
  `<body style="display: flex; justify-content: space-between">${phones.map(framed).join('')}`,
);
await row.screenshot({ path: 'docs/pictures/phones.png', omitBackground: true });

async function callFourteen(page) {
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  for (let call = 0; call < 14; call++) await page.getByRole('button', { name: 'Draw a ball' }).click();
}
await picture('#/caller', [1280, 720], callFourteen, 'docs/pictures/caller.png');
await browser.close();
