import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { describeInBrowser, see, useApp } from '../support/browser.ts';
import { scratchFile } from '../support/command.ts';

const pdftotext = process.env.PARLOUR_PDFTOTEXT;
const poppler = (program, ...args) =>
  execFileSync(join(dirname(pdftotext), program), args, { encoding: 'utf8' });
const textOf = (file) => poppler('pdftotext', '-layout', file, '-');

describeInBrowser('printing from the app', () => {
  const app = useApp();

  it.skipIf(!pdftotext)(
    "draws text that the font lacks in the device's fonts, and embeds it once",
    async () => {
      const page = await app.open('#/cards');
      await page.getByLabel('Title').fill('△ בינגו');
      await page.getByLabel('How many').fill('9');
      await see(page.locator('svg text', { hasText: 'בינגו' }).first()).toBeVisible();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('button', { name: 'Download PDF' }).click(),
      ]);
      const file = await download.path();
      expect(textOf(file).match(/Card \d/g)).toHaveLength(9);
      const rows = poppler('pdfimages', '-list', file)
        .trim()
        .split('\n')
        .slice(2)
        .map((row) => row.trim().split(/\s+/));
      const objectColumn = 10;
      expect(rows).toHaveLength(9);
      expect(new Set(rows.map((row) => row[objectColumn])).size).toBe(1);
    },
  );

  it.skipIf(!pdftotext)("gives the browser's own Print command the cards in the preview", async () => {
    const page = await app.open('#/cards');
    const printed = async () =>
      textOf(scratchFile('printed.pdf', await page.pdf({ preferCSSPageSize: true })));
    await page.evaluate('window.print = () => {}');
    await page.getByLabel('How many').fill('9');
    await page.getByRole('button', { name: 'Print', exact: true }).click();
    expect((await printed()).match(/Card \d/g)).toHaveLength(9);

    await page.getByLabel('How many').fill('2');
    await page.getByLabel('Title').fill('Second');
    await see(page.locator('svg text', { hasText: 'Second' }).first()).toBeVisible();
    const text = await printed();
    expect(text.match(/Second/g)).toHaveLength(2);
    expect(text).not.toContain('How many');
  });
});
