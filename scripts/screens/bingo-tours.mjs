import { readFileSync } from 'node:fs';
import { openGame } from '../../src/play/bingo/programme/editing.ts';
import { toneFile } from '../../test/web/audio-files.ts';
import { samplesFor } from './samples.mjs';

const PROGRAMME_FILE = 'test/web/fixtures/programme-1.json';

/** Calls the top line of book 1 by hand, and checks it. */
async function winLine(host) {
  const { programme } = JSON.parse(readFileSync(PROGRAMME_FILE, 'utf8'));
  await host.select('Pace', 'Enter by hand');
  for (const ball of openGame(programme.items[0]).card(1).cells[0].filter(Boolean)) {
    await host.fill('The ball drawn', String(ball));
    await host.press('Call@verb');
  }
  await host.look('by hand');
  await host.press('Check a card');
  await host.fill('Book number or card ID', '1');
  await host.press('Check@verb');
}

export const BINGO_TOURS = {
  async caller({ open }) {
    const host = await open('#/caller');
    await host.look('set-up', 'form');
    await host.press('Start', 'Draw a ball', 'Draw a ball');
    await host.look('calling', 'main.stage');
    await host.dialog('Check a card', async () => {
      await host.fill('Card number or ID', '1');
      await host.press('Check@verb');
      await host.look('checked');
    });
    await host.dialogs('Take back', 'Voice', 'Evening');
  },

  async patterns({ open }) {
    const host = await open('#/caller');
    await host.dialog('Gallery');
    await host.select('Play for', 'a pattern that I draw');
    await host.look('drawing', host.field('Name, to use it again'));
  },

  async cards({ open }) {
    const host = await open('#/cards');
    await host.look('numbers', '.bingo-card, main svg:not(.icon), main iframe');
    await host.go('#/');
    await host.go('#/cards?pack=picture-animals');
    await host.fill('Games in a book', '2');
    await host.look('books of pictures', '.print-preview svg');
  },

  async programme({ open, locale }) {
    const host = await open('#/programmes');
    await host.look('none', '.programme-tiles');
    await host.upload(PROGRAMME_FILE);
    await host.look('editor', host.control('Add a game'));
    await host.click('.programme-item > button');
    await host.look('game', host.field('Sponsor'));
    await host.press('Print books');
    await host.look('books', host.field('How many books'));
    await host.press('Back to the programme', 'Print the running order');
    await host.look('running order', host.control('Download PDF'));
    await host.press('Back to the programme', 'Start the evening');
    await host.look('welcome', host.control('First game'));

    const audience = await host.openWindow('#/audience');
    await audience.look('audience, welcome', '.audience-stage');
    await host.press('First game');
    await winLine(host);
    await host.fill("Winner's name", samplesFor(locale).names[0]);
    await host.look('a win');
    await audience.look('audience, a win', '.winning');
    await host.press('Give the prize');
    await host.look('prize given');
    await host.press('Evening', 'Start the interval', 'Move on');
    await host.look('interval');
    await audience.look('audience, interval', '[role=timer]');
    await host.press('Next game');
    await host.select('Pace', 'Draw by tap');
    await host.press('Draw a ball');
    await audience.look('audience, calling', '.skipped');
    await host.press('Evening', 'Finish the evening', 'Move on');
    await host.dialog('Winners and record');
    await audience.look('audience, thanks', '.audience-stage');
  },

  async pictureBingo({ open }) {
    const host = await open('#/cards?pack=picture-animals');
    await host.page.evaluate('window.print = () => {}');
    await host.press('Print', 'Call a game on these cards', 'Start', ...Array(6).fill('Draw a word'));
    await host.look('calling', '.hall-words img');
    const audience = await host.openWindow('#/audience');
    await host.press('Check a card');
    await host.fill('Card number or ID', '1');
    await host.press('Check@verb');
    await audience.look('audience, a check', '.spotlight img');
  },

  async music({ open }) {
    const host = await open('#/music');
    await host.look('empty', 'main .button');
    const songs = Array.from({ length: 9 }, (_, index) =>
      toneFile(`${index}.wav`, { title: `Tone ${index + 1}`, artist: 'Sine Trio' }),
    );
    await host.page.locator('[type=file][multiple]').setInputFiles(songs);
    await host.look('songs', 'text=Tone 9');
    await host.dialog('Edit {title}');
    await host.press('Call the songs', 'Start', 'Draw a song', 'Reveal');
    await host.look('calling', 'main.stage');
  },
};
