import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  describeInBrowser,
  expectAccessible,
  overflowOf,
  PHONE,
  see,
  useApp,
} from '../../support/browser.ts';
import { scratchFile, scratchFolder } from '../../support/command.ts';
import { png, sidewaysPhoto, toneFile } from '../../support/media.ts';
import { box, button, openFile, save, storedLists, words } from './on-page.ts';

const GERMAN = 'der Hund,die Katze,Maus,Pferd,Apfel,Banane,Fuß,Haus,Baum,Sonne,Auto,Brot'.split(',');
const RED = [255, 0, 0, 255];

const pictures = (page) => page.locator('.list-words img');
const row = (page, word) =>
  page.getByRole('row').filter({ has: page.getByRole('rowheader', { name: word }) });

async function choose(page, label, files) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).click()]);
  await chooser.setFiles(files);
}

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return readFileSync(await download.path());
}

async function exportedList(page) {
  await button(page, 'Share or export').click();
  const file = await downloaded(page, 'Export with pictures');
  await page.keyboard.press('Escape');
  return file;
}

async function drop(target, name, bytes) {
  const dataTransfer = await target.page().evaluateHandle(
    ([fileName, content]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(content)], fileName, { type: 'image/png' }));
      return data;
    },
    [name, [...bytes]],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

/** An image's own size, and its colour near the top and the bottom. */
function inspect(image) {
  return image.evaluate(async (element) => {
    await element.decode();
    const { naturalWidth: width, naturalHeight: height } = element;
    const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    context.drawImage(element, 0, 0);
    const colourAt = (y) =>
      [...context.getImageData(width / 2, y, 1, 1).data.slice(0, 3)]
        .map((value) => Math.round(value / 255))
        .join('');
    return { width, height, top: colourAt(2), bottom: colourAt(height - 2) };
  });
}

function countStoredMedia(page) {
  return page.evaluate(async () => {
    const settled = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await settled(indexedDB.open('parlour-media'));
    return settled(database.transaction('media').objectStore('media').count());
  });
}

describeInBrowser('pictures and recordings in lists', () => {
  const microphone = join(tmpdir(), `parlour-microphone-${process.pid}.wav`);
  beforeAll(() => writeFileSync(microphone, toneFile(5)));
  afterAll(() => rmSync(microphone));
  const app = useApp({
    browserArgs: [
      '--use-fake-device-for-media-stream',
      '--use-fake-ui-for-media-stream',
      `--use-file-for-fake-audio-capture=${microphone}`,
    ],
  });

  test('pasted German words have pictures at once, and only those are fetched', async () => {
    const page = await app.open('#/lists', PHONE);
    const sizes = [];
    page.on(
      'response',
      (response) =>
        response.url().endsWith('.bin') && sizes.push(Number(response.headers()['content-length'])),
    );
    await box(page).fill(GERMAN.join('\n'));
    // The set names an apple only as "roter Apfel" or "grüner Apfel", and a tree only by its kind.
    await see(pictures(page)).toHaveCount(10);
    expect(sizes).toHaveLength(10);
    expect(Math.max(...sizes)).toBeLessThan(10_000);

    await button(page, 'Choose a picture for Apfel').click();
    await see(button(page, 'grüner Apfel')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'roter Apfel').click();
    await button(page, 'Change the picture for Maus').click();
    await button(page, 'Remove the picture').click();
    await page.reload();
    await see(button(page, 'Change the picture for Apfel')).toBeVisible();
    expect((await overflowOf(page)).across).toBe(0);

    await button(page, 'Save for later').click();
    await see(button(page, 'Find pictures')).toBeVisible();
    const [{ entries }] = await storedLists(page);
    expect(entries.filter(({ picture }) => !picture).map(({ word }) => word)).toEqual(['Maus', 'Baum']);
  });

  test('a folder of photos becomes a list, which travels as one file and in the backup', async () => {
    const page = await app.open('#/lists');
    const photo = await sidewaysPhoto(page, 4000, 3000);
    const folder = join(scratchFolder(), 'Family');
    mkdirSync(folder);
    const files = {
      'Aunt_Mary.JPG': photo,
      'Cut short.jpg': photo.subarray(0, photo.length / 2),
      'Clear.jpg': png(8, [0, 0, 0, 0]),
      'Drawing.png': '<svg xmlns="http://www.w3.org/2000/svg"/>',
      'Huge.png': png(1, RED, 30_000),
      'Thumbs.db': 'left by Windows',
    };
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    await choose(page, 'Add a folder of photos', folder);
    await see(page.getByRole('heading', { name: 'Family' })).toBeVisible();
    await see(words(page)).toHaveText(['Aunt Mary', 'Clear']);
    await see(page.locator('.notices')).toContainText(
      /Cut short.*damaged.*Drawing.*not a JPEG.*Huge.*megapixels/,
    );
    expect(await inspect(pictures(page).first())).toEqual({
      width: 768,
      height: 1024,
      top: '100',
      bottom: '001',
    });
    expect(await inspect(pictures(page).last())).toMatchObject({ width: 8, top: '111' });

    await drop(row(page, 'Clear'), 'another name.png', png(16, RED));
    await see(pictures(page).last()).toHaveJSProperty('naturalWidth', 16);
    await see(words(page)).toHaveCount(2);

    const file = await exportedList(page);
    const stored = Object.values(JSON.parse(String(file)).media).map((text) => Buffer.from(text, 'base64'));
    expect(stored.map((bytes) => bytes.includes('Exif'))).toEqual([false, false]);
    await page.goto(new URL('#/progress', app.server.url).href);
    const backup = await downloaded(page, 'Export everything');

    const other = await app.open('#/lists');
    await openFile(other, 'family.parlour.json', file);
    await see(pictures(other)).toHaveCount(2);
    await button(other, 'Save for later').click();
    await see(other.getByRole('heading', { name: 'Family' })).toBeVisible();
    expect(await countStoredMedia(other)).toBe(2);
    await button(other, /^Delete$/).click();
    await other.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
    await see(box(other)).toBeVisible();
    expect(await countStoredMedia(other)).toBe(0);

    await other.goto(new URL('#/progress', app.server.url).href);
    await other.getByLabel('Import a file').setInputFiles(scratchFile('backup.json', backup));
    await see(other.getByText(/Added .*1 list/)).toBeVisible();
    expect(await countStoredMedia(other)).toBe(2);
  });

  test('a backup of format 1 with media opens whole', async () => {
    const page = await app.open('#/progress');
    const backup = readFileSync(new URL('../fixtures/backup-1-with-media.json', import.meta.url));
    await page.getByLabel('Import a file').setInputFiles(scratchFile('backup.json', backup));
    await see(page.getByText(/Added .*1 list/)).toBeVisible();
    await page.goto(new URL('#/lists/0123456789ab?record=1', app.server.url).href);
    await see(page.getByText('1 recorded')).toBeVisible();
    await see(pictures(page).first()).toHaveJSProperty('naturalWidth', 8);
    expect(await countStoredMedia(page)).toBe(2);
  });

  test('a full store refuses a photo and keeps what was saved', async () => {
    const page = await app.open('#/lists');
    await save(page, 'Faces', 'Ann\nBob');
    await drop(row(page, 'Ann'), 'a.png', png(16, RED));
    await see(pictures(page)).toHaveCount(1);
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await drop(row(page, 'Ann'), 'b.png', png(32, RED));
    await see(page.locator('.notices')).toContainText('storage is full');
    await page.reload();
    await see(pictures(page)).toHaveJSProperty('naturalWidth', 16);
  });

  test('the words are recorded in one pass', async () => {
    const page = await app.open('#/lists');
    await save(page, 'Week 1', 'because\nalthough');
    await button(page, 'Record the words').click();
    await button(page, /^Record$/).click();
    for (const label of ['Save and go on', /^Save$/]) {
      await see(button(page, label)).toBeVisible();
      // The time that it takes to say a word.
      await page.waitForTimeout(700);
      await button(page, label).click();
    }
    await see(page.getByText('2 recorded')).toBeVisible();
    await expectAccessible(page);
    await choose(page, 'Choose a sound file', scratchFile('word.mp3', 'not a sound'));
    await see(page.getByRole('alert')).toContainText('not a sound');
    await choose(page, 'Choose a sound file', scratchFile('word.wav', toneFile(3)));
    await see(page.getByRole('alert')).toHaveCount(0);
    await button(page, 'Done').click();

    const { entries, media } = JSON.parse(String(await exportedList(page)));
    const seconds = entries.map(({ sound }) => Buffer.from(media[sound], 'base64').length / 44_100);
    expect(seconds[0]).toBeGreaterThan(0.2);
    expect(seconds[1]).toBeCloseTo(3, 1);
  });
});
