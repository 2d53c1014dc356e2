import { it } from 'vitest';
import { describeInBrowser, see, useApp } from '../support/browser.ts';
import evening from './fixtures/bingo-evening-3.json' with { type: 'json' };
import patterns from './fixtures/bingo-patterns-1.json' with { type: 'json' };
import { button, importFile } from './playing.ts';

describeInBrowser('a backup from another laptop', () => {
  const app = useApp();

  it('brings a programme saved in format 1, and adds its patterns to those here', async () => {
    const page = await app.open('#/caller');
    await page.getByLabel('Play for').first().selectOption('a pattern that I draw');
    await button(page, 'Row 1, column 1').click();
    await page.getByLabel('Name, to use it again').fill('Dot');
    await button(page, 'Save pattern').click();

    await page.goto(`${app.server.url}#/progress`);
    const stored = {
      'programme.friday': JSON.stringify(evening['programme.friday']),
      'bingo-patterns': JSON.stringify(patterns),
    };
    await importFile(page, { parlour: 'backup', format: 1, results: [], lists: [], stored });
    await see(page.getByText(/^Added .* 2 saved games and settings\.$/)).toBeVisible();

    await page.goto(`${app.server.url}#/programmes`);
    await page.getByRole('link', { name: 'Friday bingo 2 games, 40 books printed' }).click();
    await button(page, /^Game 1/).click();
    await see(page.getByLabel('Sponsor').first()).toHaveValue('The bakery');
    await button(page, /^Game 2/).click();
    await button(page, 'Gallery').click();
    for (const name of ['Dot', 'Goalposts']) await see(button(page, `Delete “${name}”`)).toBeVisible();
  });
});
