import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { button } from './playing.ts';

describeInBrowser('solo bingo', () => {
  const app = useApp();

  async function withSettings(address, label) {
    const page = await app.open(address, PHONE);
    await button(page, 'Settings').click();
    await page.getByLabel(label).check();
    await page.getByRole('dialog').locator('button.primary').last().click();
    await see(page.locator('td button').first()).toBeVisible();
    return page;
  }

  it("waits for the player's taps, and keeps them through a reload", async () => {
    const page = await withSettings('#/bingo', 'Mark the cards by tapping');
    const marked = page.getByRole('button', { pressed: true });
    await button(page, '1').click();
    await see(page.getByText('1 has not been called.')).toBeVisible();
    for (let call = 0; call < 25; call++) await button(page, 'Draw a ball').click();
    for (const ball of '1234') await button(page, ball).click();
    await page.reload();
    await see(marked).toHaveCount(4);
    await expectAccessible(page);
    await button(page, '5').click();
    await see(page.locator('.message')).toContainText('Bingo! Card 1 wins');
  });

  it('shows the clue, marks nothing, and keeps words whole and readable on a phone', async () => {
    const page = await withSettings('#/bingo?pack=spanish', 'Call by clue');
    for (let call = 0; call < 20; call++) await button(page, 'Next clue').click();
    await see(page.locator('.aim')).toContainText('20 of 40 called');
    expect(await page.locator('td button').allTextContents()).not.toContain(
      await page.locator('.plate').textContent(),
    );
    await see(page.getByRole('button', { pressed: true })).toHaveCount(0);
    const faults = await page.locator('td button').evaluateAll((cells) =>
      cells.flatMap((cell) => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        const isBroken = range.getClientRects().length > cell.textContent.split(/[ -]/).length;
        const isSmall = Number.parseFloat(getComputedStyle(cell).fontSize) < 12;
        return isBroken || isSmall || cell.scrollWidth > cell.clientWidth ? cell.textContent : [];
      }),
    );
    expect([faults, await overflowOf(page)]).toEqual([[], { across: 0, down: 0 }]);
  });
});
