import { codeFor, startGame } from '../../src/index.ts';
import { samplesFor } from './samples.mjs';

const challenge = (game, options) => `#/${game}?code=${codeFor(startGame(game, options).value)}`;

async function giveUp(player) {
  await player.confirm('Give up');
  await player.look('ending', '.ending .button');
}

/** A game from its first move to its review. */
async function playThrough(player, firstMove) {
  await player.click(firstMove);
  await player.look('board', '.message');
  await player.dialogs('Rules', 'Challenge a friend', 'Settings', 'Give up');
  await giveUp(player);
}

async function askForHint(player) {
  const before = await player.page.locator('.message').innerText();
  await player.press('Hint');
  await player.look('hint', player.page.locator('.message', { hasNotText: before }));
}

export const SOLO_TOURS = {
  async pages({ open }) {
    const player = await open('#/');
    await player.look('home', '.games');
    await player.dialog('Language');
    for (const [address, ready] of [
      ['progress', '.figures'],
      ['daily', 'main a'],
      ['join', 'form'],
      ['nowhere', '[role=alert]'],
    ]) {
      await player.go(`#/${address}`);
      await player.look(address, ready);
    }
  },

  async hangman({ open, locale }) {
    const { word, clue, lang } = samplesFor(locale);
    const player = await open(challenge('hangman', { word, clue, lang }));
    await playThrough(player, '.keys button');
    await player.dialogs('Share', 'Review');
  },

  async bulls({ open }) {
    const player = await open(challenge('bulls', { secret: '3826' }));
    await player.page.locator('.keys').waitFor();
    await player.page.keyboard.type('3762\n1');
    await playThrough(player, '.keys .primary');
    await player.dialogs('Share', 'Review');
  },

  async ghosts({ open }) {
    const player = await open(challenge('ghosts', { at: 'A1,C2' }));
    await playThrough(player, '.tile');
    await player.dialogs('Share', 'Review');
  },

  async bingo({ open }) {
    await playThrough(await open(challenge('bingo', { balls: 75 })), '.board .primary');
  },

  async 'first-games'({ open }) {
    const player = await open('#/hangman');
    await player.look('hangman', '.keys');
    await askForHint(player);
    await player.dialog('Guess word');
    await player.dialog('Challenge a friend', async () => {
      await player.tick('My own secret');
      await player.look('own secret');
    });
    await player.go('#/bulls');
    await player.look('bulls', '.bulls');
    await askForHint(player);
    await player.go('#/ghosts');
    await player.look('ghosts', player.control('Start the hunt'));
    await player.press('Start the hunt');
    await askForHint(player);
    await player.go(challenge('bingo', { balls: 90 }));
    await player.click('.board .primary');
    await player.look('90 balls', '.bingo-card');
    await player.go('#/bingo?pack=picture-animals');
    await player.look('pictures', '.bingo-card img');
    await player.go('#/');
    await player.look('home', '.games');
  },

  async variants({ open }) {
    const player = await open('#/bulls?variant=logic');
    await player.look('bulls logic', '.bulls');
    await askForHint(player);
    await player.dialog('Settings', async () => {
      await player.press('Print a sheet of puzzles');
      await player.look('sheet', player.control('Download PDF'));
    });
    await player.go('#/ghosts?variant=logic');
    await player.look('ghosts logic', '.tile');
    await askForHint(player);
    await giveUp(player);
    await player.dialog('Review');
    await player.go('#/hangman?variant=adversary');
    await player.click('.hangman .keys button');
    await player.look('adversary', '.hangman');
    await giveUp(player);
    await player.dialog('How it dodged');
  },

  async daily({ open }) {
    const player = await open('#/hangman?daily=2026-03-14');
    await player.look('board', '.keys');
    await player.click('.keys button');
    await giveUp(player);
    await player.dialog('Share');
    await player.press('Calendar');
    await player.look('calendar', player.control('Previous month'));
    await player.go('#/bulls?daily=2026-03-15&variant=logic');
    await player.look('logic', '.bulls');
    await player.go('#/progress');
    await player.look('statistics', '.figures');
  },

  async 'early-reader'({ open }) {
    const player = await open('#/progress');
    await player.tick('Early reader*');
    await player.go('#/hangman?pack=picture-animals');
    await player.look('board', '.keys');
    await giveUp(player);
  },

  async guess({ open }) {
    const player = await open('#/guess');
    await player.look('set-up', 'form');
    await player.fill('How many letters?', '5');
    await player.press('I am ready');
    await player.look('word', '.gaps');
    const other = await open('#/guess');
    await other.tick('A code');
    await other.press('I am ready');
    await other.press('Answer@verb');
    await other.look('code', other.control('Change answer {number}'));
  },
};
