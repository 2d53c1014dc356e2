import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeInBrowser, expectAccessible, overflowOf, PHONE, see, useApp } from '../support/browser.ts';
import { button, importFile, message } from './playing.ts';

const FIXTURE = JSON.parse(
  readFileSync(new URL('../play/homework/fixtures/homework-1.json', import.meta.url), 'utf8'),
);
const WORDS = { 'It purrs': 'cat', 'It barks': 'dog', 'It lays eggs': 'hen' };

async function start(page, name) {
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
}

/** Plays the first try at every word. */
async function play(page, missed = '') {
  for (const number of [1, 2, 3]) {
    await see(page.getByText(`Word ${number} of 3`)).toBeVisible();
    const word = WORDS[await page.locator('.clue [lang]').textContent()];
    await page.keyboard.type(word === missed ? 'qwxzvj' : word);
    await button(page, /^(Next word|Finish|Practise the missed words)$/).click();
  }
}

async function downloadOf(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

describeInBrowser('homework', () => {
  // A link to localhost is not offered, so the test's own server also goes by a school's name.
  const app = useApp({ browserArgs: ['--host-resolver-rules=MAP school.test 127.0.0.1'] });
  const atSchool = (hash) => Object.assign(new URL(hash, app.server.url), { hostname: 'school.test' }).href;

  test('goes from a pasted list, by two pupils on one tablet, to the mark book and its backup', async () => {
    const teacher = await app.open(atSchool('#/lists'));
    await teacher
      .getByLabel('Paste or type your words')
      .fill('cat - It purrs\ndog - It barks\nhen - It lays eggs');
    await button(teacher, /^Set as homework/).click();
    await button(teacher, 'Create homework').click();
    const link = await teacher.getByLabel('Link', { exact: true }).inputValue();

    const tablet = await app.open(link, PHONE);
    await see(tablet.getByLabel('Your name')).toBeFocused();
    await start(tablet, 'Ana');
    await see(tablet.locator('.board .balloons')).toBeVisible();
    await tablet.keyboard.type('q');
    await button(tablet, 'Not Ana?').click();
    await start(tablet, 'Ben');
    await play(tablet);
    await see(tablet.getByText('You found 3 of 3')).toBeVisible();
    const bensText = await tablet.getByLabel('Your result as text').inputValue();
    await button(tablet, 'Not Ben?').click();
    await button(tablet, 'Ben: hand in').click();
    await see(tablet.getByText('Now hand it in.')).toBeVisible();
    await see(tablet.getByText('You found')).toHaveCount(0);
    await button(tablet, 'Not Ben?').click();
    await button(tablet, 'Ana: continue').click();
    await tablet.reload();
    await see(tablet.locator('p.wrong')).toContainText('Q');
    expect(await overflowOf(tablet)).toEqual({ across: 0, down: 0 });
    await play(tablet, 'dog');
    await button(tablet, 'Hand in now').click();
    const photo = await tablet.getByRole('img', { name: 'QR code of your result' }).screenshot();

    await teacher.getByRole('link', { name: 'Collect results' }).click();
    await teacher
      .getByLabel('Paste results')
      .fill(`Morning!\n${bensText}\n${bensText}\n${bensText.slice(0, -12)}`);
    await button(teacher, 'Add to the mark book').click();
    await see(teacher.locator('.receipts')).toContainText(
      /1 result added.*1 result was already.*line 7 was refused/,
    );
    await button(teacher, 'Scan QR codes').click();
    await see(teacher.getByRole('dialog').locator('.receipts')).toBeEmpty();
    await teacher
      .locator('input[type=file]')
      .setInputFiles({ name: 'qr.png', mimeType: 'image/png', buffer: photo });
    await see(teacher.locator('.receipts')).toContainText('Ana');
    await button(teacher, 'Close').click();
    await see(teacher.getByRole('row', { name: /^Ana/ })).toContainText('2 of 3');
    await expectAccessible(teacher);
    expect(await downloadOf(teacher, 'Export CSV')).toMatch(/\nAna,yes,[\d-]+,no,2,3,67,0,1,0,1\r/);
    await button(teacher, 'Make them next week’s list').click();
    await see(teacher.getByText('1 word.')).toBeVisible();
    await teacher.goBack();
    await button(teacher, 'Edit or delete').click();
    await see(teacher.getByRole('dialog')).toContainText('The words and rules cannot be changed');
    await teacher.getByRole('link', { name: 'My word lists' }).click();
    await teacher.getByRole('link', { name: /^Word list, / }).click();
    await button(teacher, 'Edit dog').click();
    await see(teacher.getByRole('dialog')).toContainText('has its own copy of this word');

    await teacher.goto(atSchool('#/progress'));
    const laptop = await app.open('#/progress');
    await importFile(laptop, await downloadOf(teacher, /^Export/));
    await see(laptop.getByText(/mark book, with their marks: 1\./)).toBeVisible();
    await laptop.goto(`${app.server.url}#/classes`);
    await laptop.getByRole('link', { name: 'My class' }).click();
    await button(laptop, 'Ana').click();
    await see(laptop.locator('.progress-chart svg')).toHaveAccessibleName(/67%/);
    await button(laptop, 'Delete pupil').click();
    await button(laptop, 'Delete').click();
    await see(laptop.getByRole('rowheader')).toHaveText(['Ben', 'Whole class']);

    // The form remembers a class that is then deleted.
    await laptop.getByRole('link', { name: 'Set homework' }).click();
    await laptop.getByLabel('Due date').fill('2999-01-01');
    await laptop.goBack();
    await laptop.getByText('Rename or delete this class').click();
    await button(laptop, 'Delete class').click();
    await laptop.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await see(button(laptop, 'Add class')).toBeVisible();
    await laptop.goForward();
    await see(laptop.getByLabel('Due date')).toHaveValue('2999-01-01');
    await see(laptop.getByLabel('Name of the class')).toBeVisible();

    // A box that is refused is shown, although it was folded away.
    await laptop.getByText('More settings').click();
    await laptop.getByLabel('Lives').fill('99');
    await laptop.getByText('More settings').click();
    await button(laptop, 'Create homework').click();
    await see(laptop.getByLabel('Lives')).toBeVisible();
  });

  test('of format 1 opens from a file, with the progress and the form that were saved', async () => {
    const page = await app.open('#/homework', PHONE);
    await page.evaluate(({ saved, form }) => {
      localStorage.setItem(`parlour.homework.${saved.data.assignment.id}`, JSON.stringify(saved));
      localStorage.setItem('parlour.homework-form', JSON.stringify(form));
    }, FIXTURE);
    const buffer = Buffer.from(JSON.stringify(FIXTURE.file));
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });
    await button(page, 'Ana: continue').click();
    await see(page.locator('p.wrong')).toContainText('Z');
    await page.goto(`${app.server.url}#/classes/new`);
    await see(page.getByText(/^9 lives/)).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Run it as a self-paced room').click();
    await button(page, /^Open/).click();
    await page.waitForURL(/#\/host\/\w+/);
  });

  test('in Bingo, a wrong tap shows the word that was called', async () => {
    const page = await app.open(`#/homework/${FIXTURE.codes.bingo.link}`, PHONE);
    await start(page, 'Ana');
    const called = WORDS[await page.locator('.clue-bingo-call').textContent()] ?? 'fish';
    await button(page, called === 'cat' ? 'dog' : 'cat').click();
    await see(message(page)).toHaveText(`It was “${called}”.`);
    expect(await overflowOf(page)).toEqual({ across: 0, down: 0 });
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await see(page.getByText(/^Word 2 of/)).toBeVisible();
  });
});
