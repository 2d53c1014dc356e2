import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import savedPatterns from './fixtures/bingo-patterns-1.json' with { type: 'json' };
import savedLogo from './fixtures/cards-logo-1.json' with { type: 'json' };
import { button } from './playing.ts';

const fileOf = (buffer) => ({ name: 'logo.png', mimeType: 'image/png', buffer });

async function reloadWith(page, name, value) {
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`parlour.${name}`, JSON.stringify(value)],
  );
  await page.reload();
}

describeInBrowser('books, pictures and patterns', () => {
  const app = useApp();

  it('prints picture books with a logo, which a bad file does not replace', async () => {
    const page = await app.open('#/cards?pack=picture-animals');
    await page.getByLabel('Games in a book').fill('2');
    await reloadWith(page, 'cards-logo', savedLogo);
    const preview = page.locator('.print-preview');
    await see(preview).toContainText('Game 2 · Orange');
    await see(preview.locator('svg > use')).toHaveCount(4 * (24 + 1));
    await page.getByText('Logo and more').click();
    await page.getByLabel('Change', { exact: true }).setInputFiles(fileOf(Buffer.from('no picture')));
    await see(page.getByRole('alert')).toContainText('PNG or JPEG');
    await see(page.getByAltText('Your logo')).toHaveAttribute('src', savedLogo.data);
    await page
      .getByLabel('Change', { exact: true })
      .setInputFiles(fileOf(PNG.sync.write(new PNG({ width: 960, height: 240 }))));
    await see(page.getByAltText('Your logo')).toHaveJSProperty('naturalWidth', 480);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download PDF').click(),
    ]);
    const pdf = readFileSync(await download.path(), 'latin1');
    expect([pdf.match(/\/Type \/Page\b/g).length, pdf.match(/\/SMask/g).length]).toEqual([12, 1]);
    await see(page.getByText('up to book 24')).toBeVisible();
    await expectAccessible(page);
  });

  it('finds a pattern, saves a drawn one, and skips columns in the odds', async () => {
    const page = await app.open('#/caller', PHONE);
    await reloadWith(page, 'bingo-patterns', savedPatterns);
    await button(page, 'Gallery').click();
    await see(button(page, 'Goalposts (any rotation)')).toBeVisible();
    await page.getByLabel('Search').fill('LEFT');
    await expectAccessible(page);
    await button(page, 'the left column').click();
    await page.getByLabel('Skip unused columns').check();
    // The last of 5 balls among 15 comes on call 5 × 16 / 6.
    await see(page.locator('.odds')).toContainText('13.3 calls on average');

    await page.getByLabel('Play for').selectOption('a pattern that I draw');
    await button(page, 'Row 1, column 2').click();
    await page.getByLabel('Any rotation').check();
    await page.getByLabel('Name, to use it again').fill('Dot');
    expect(await overflowOf(page)).toMatchObject({ across: 0 });
    await page.keyboard.press('Enter');
    await page.reload();
    await button(page, 'Gallery').click();
    await button(page, 'Delete “Dot”').click();
    await button(page, 'Undo').click();
    await see(button(page, 'Dot (any rotation)')).toBeVisible();
  });
});
