import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openGame } from '../../src/play/bingo/programme/editing.ts';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import file from './fixtures/programme-1.json' with { type: 'json' };
import { button } from './playing.ts';

const BLUE = openGame(file.programme.items[0]);
const press = (page, name) => button(page, name).last().click();

const countLines = (element) =>
  Math.round(element.offsetHeight / Number.parseFloat(getComputedStyle(element).lineHeight));

function importFile(page, content) {
  const buffer = Buffer.from(JSON.stringify(content));
  return page
    .getByLabel('Import a programme')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
}

async function openAudience(page) {
  const opening = page.context().waitForEvent('page');
  await press(page, 'Audience screen');
  return opening;
}

async function winLine(page, book, name) {
  await page.getByLabel('Pace').selectOption('Enter by hand');
  for (const ball of BLUE.card(book).cells[0].filter(Boolean)) {
    await page.getByLabel('The ball drawn').fill(String(ball));
    await page.keyboard.press('Enter');
    await see(page.locator('.hall-board .latest')).toHaveText(String(ball));
  }
  await press(page, 'Check a card');
  await page.getByLabel('Book number').fill(String(book));
  await page.keyboard.press('Enter');
  await page.getByLabel("Winner's name").fill(name);
}

describeInBrowser('a programme', () => {
  const app = useApp();

  it('stays as it was saved after bad input, and fits a phone', async () => {
    const page = await app.open('#/programmes', PHONE);
    await importFile(page, { ...file, format: 2 });
    await see(page.getByRole('alert')).toContainText('newer Parlour');
    await importFile(page, file);
    await page.getByRole('button', { name: /^Game 2/ }).click();
    await page.getByLabel('Sponsor').fill('The florist');
    await page.getByLabel('Play for').selectOption('a pattern that I draw');
    await see(page.locator('.programme-refusal')).toContainText('Not saved. Game 2: The pattern needs');
    await page.reload();
    await page.getByRole('button', { name: /^Game 2/ }).click();
    await see(page.getByLabel('Sponsor')).toHaveValue('The florist');
    await see(page.getByLabel('Play for')).toHaveValue('four corners');
    await page.getByLabel('Colour').selectOption('Red');
    await press(page, 'Cancel');
    await see(page.getByLabel('Colour')).toHaveValue('Green');
    await see(page.getByRole('heading', { name: /^About \d+ min/ })).toBeVisible();
    const seconds = page.getByLabel('Seconds a call');
    await seconds.evaluate((field) => field.scrollIntoView({ block: 'end' }));
    await seconds.fill('500');
    const refusal = await page.locator('.programme-refusal').boundingBox();
    const field = await seconds.boundingBox();
    expect(field.y + field.height).toBeLessThanOrEqual(refusal.y);
    await press(page, 'Undo');
    expect((await overflowOf(page)).across).toBe(0);
    await expectAccessible(page);
  });

  it.each([
    ['on paper', ['Start the evening']],
    ['in a room', ['Start with phones', 'Open the room']],
  ])('runs %s, with an audience screen and a record', async (_, start) => {
    const page = await app.open('#/programmes');
    await importFile(page, file);
    for (const name of start) await press(page, name);
    const audience = await openAudience(page);
    const stage = audience.locator('.audience-stage');
    await see(stage).toContainText('Friday bingo');
    await press(page, 'First game');
    await see(stage).toContainText('Chocolates Sponsored by The bakery');
    await winLine(page, 7, 'Ada');
    await see(stage.locator('.winning')).toHaveCount(5);
    await press(page, 'Give the prize');
    await see(stage.getByRole('heading')).toHaveText('Ada');
    await see(audience.locator('button, a, input, select')).toHaveCount(0);
    await expectAccessible(audience);

    for (const name of ['Evening', 'Start the interval', 'Move on']) await press(page, name);
    await see(stage.getByRole('timer')).toHaveText(/^(10|9):\d\d$/);
    await press(page, 'Add 5 minutes');
    await see(stage.getByRole('timer')).toHaveText(/^1[45]:\d\d$/);
    await audience.setViewportSize(PHONE.viewport);
    await see.poll(() => stage.getByRole('timer').evaluate(countLines)).toBe(1);
    await page.reload();
    await press(page, 'Next game');
    await see(stage.locator('.skipped')).toHaveCount(45);
    for (const name of ['Evening', 'Finish the evening', 'Winners and record']) await press(page, name);
    await see(stage).toContainText('Winners: Ada');
    const download = page.waitForEvent('download');
    await press(page, 'Download CSV');
    expect(readFileSync(await (await download).path(), 'utf8')).toContain(
      'a line,Chocolates,The bakery,7,Ada',
    );
  });
});
