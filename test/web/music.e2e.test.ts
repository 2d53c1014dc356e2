import { expect, test } from 'vitest';
import { describeInBrowser, expectAccessible, see, useApp } from '../support/browser.ts';
import { toneFile } from './audio-files.ts';
import { button } from './playing.ts';
import { field } from './rooms-steps.ts';

const SONGS = Array.from({ length: 9 }, (_, index) =>
  // The first is a WAV file with the wrong extension.
  toneFile(`${index}.${index === 0 ? 'mp3' : 'wav'}`, { title: `Tone ${index}`, artist: 'Sine Trio' }),
);
const DAMAGED = { name: 'letter.mp3', mimeType: 'audio/mpeg', buffer: Buffer.from('Dear all'.repeat(99)) };

/** Notes where each clip starts, and the fade that is scheduled for it. */
function watchClips() {
  globalThis.clips = [];
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    const clip = { ramps: [] };
    clips.push(clip);
    this.addEventListener('playing', () => (clip.start = Math.floor(this.currentTime)), { once: true });
    return play.call(this);
  };
  const ramp = AudioParam.prototype.linearRampToValueAtTime;
  AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
    clips.at(-1)?.ramps.push(value);
    return ramp.call(this, value, time);
  };
}

function loseAudio() {
  return new Promise((resolve) => {
    indexedDB.open('parlour-music').onsuccess = ({ target }) => {
      const writing = target.result.transaction('files', 'readwrite');
      writing.objectStore('files').clear();
      writing.oncomplete = () => resolve();
    };
  });
}

describeInBrowser('music bingo', () => {
  const app = useApp();

  test('goes from files to a called game, which outlives the loss of the files', async () => {
    const page = await app.open('#/music');
    const uploads = [];
    page.on('request', (request) => request.method() !== 'GET' && uploads.push(request.url()));
    const files = page.locator('input[type="file"][multiple]');
    await files.setInputFiles([...SONGS, DAMAGED]);
    await see(page.getByRole('alert')).toHaveText(
      'letter.mp3 is damaged, or is not audio that this browser can play.',
    );
    await see(page.getByRole('listitem')).toContainText(SONGS.map((_, index) => `Tone ${index}Sine Trio`));
    await field(page, 'Start at').selectOption('5 seconds');
    await field(page, 'Clip length').selectOption('3 seconds');
    await expectAccessible(page);

    await button(page, 'Call the songs').click();
    await button(page, 'Start').click();
    await see(button(page, 'Reveal')).toBeDisabled();
    await page.evaluate(watchClips);
    await button(page, /^Draw/).click();
    await see(page.getByText('Song 1', { exact: true })).toBeVisible();
    expect(await page.content()).not.toContain('Tone ');
    await see.poll(() => page.evaluate(() => clips)).toEqual([{ start: 5, ramps: [1, 0] }]);
    await button(page, 'Reveal').click();
    const title = page.getByText(/^Tone \d · Sine Trio$/);
    const called = await title.innerText();

    await page.evaluate(loseAudio);
    await page.reload();
    await button(page, 'Find 9 lost songs').click();
    await files.setInputFiles(SONGS.map((file) => ({ ...file, name: `moved ${file.name}` })));
    await button(page, 'Continue').click();
    await see(title).toHaveText(called);
    await button(page, 'Replay').click();
    await see(button(page, 'Stop')).toBeEnabled();
    await see(button(page, 'Stop')).toBeDisabled();
    expect(uploads).toEqual([]);
  });
});
