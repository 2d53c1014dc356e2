import { expect } from '@playwright/test';
import { hostRoom, joinRoom } from '../../src/client/index.ts';
import { picturePackIn } from '../../src/words/picture-packs.ts';
import { samplesFor } from './samples.mjs';
import { pasteList } from './teaching-tours.mjs';

const CLASS_SIZE = 24;

async function joinByPhone(open, code, name) {
  const phone = await open(`#/join/${code}`);
  await phone.fill('Your name', name);
  await phone.press('Join');
  await phone.look('waiting', 'main.stage p');
  return phone;
}

/** Opens the room that `host` has set up, and fills it with one phone and two bots. */
async function fillRoom(host, { open, connect, url, locale }) {
  await host.look('set-up', 'form');
  await host.press('Open the room');
  const code = await host.page.locator('.room-code').innerText();
  const [first, ...others] = samplesFor(locale).names;
  const bots = [];
  for (const name of others) bots.push(await connect(joinRoom(url, code, { name })));
  const phone = await joinByPhone(open, code, first);
  await host.look('lobby', `text=${first}`);
  return { phone, bots };
}

async function start(host, phone, ready) {
  await host.press('Start');
  await phone.look('phone', ready);
}

async function solve(bot, words) {
  await expect.poll(() => bot.view).toBeDefined();
  const secret = Object.keys(words).find((word) => words[word] === bot.view.clue);
  for (const letter of new Set(secret)) await bot.play(letter);
}

export const ROOM_TOURS = {
  async race(tour) {
    const { list, words } = samplesFor(tour.locale);
    const host = await pasteList(tour.open, list);
    await host.press('Host a room*');
    await host.tick('Race');
    const { phone, bots } = await fillRoom(host, tour);
    await host.dialogs('Room', 'Players ({count, number})');
    await phone.dialog('Settings');
    await start(host, phone, '.board');
    for (const bot of bots) await solve(bot, words);
    await host.look('running', '.room-race');
    await host.confirm('End the round', 'End it');
    await host.look('round over', '.room-outcome');
    await phone.look('phone, round over', phone.control('Leaderboard'));
    await phone.dialog('Leaderboard');
    await host.dialog('Results');
    await host.confirm('Finish the match', 'Finish');
    await host.look('podium', '.room-finish');
    await phone.look('phone, match over');
  },

  async 'class-race'({ open, connect, url, locale }) {
    const { list, words, names } = samplesFor(locale);
    const host = await pasteList(open, list);
    await host.press('Host a room*');
    await host.select('Teams', 3);
    await host.press('Open the room');
    const code = await host.page.locator('.room-code').innerText();
    const bots = [];
    for (let number = 1; number <= CLASS_SIZE; number++) {
      bots.push(await connect(joinRoom(url, code, { name: `${names[number % names.length]} ${number}` })));
    }
    await host.look('lobby', `text=/ ${CLASS_SIZE}$/`);
    for (const [round, opener] of ['Start', 'Next round'].entries()) {
      await host.press(opener);
      await expect.poll(() => bots.every(({ room }) => room.round > round)).toBe(true);
      await Promise.all(bots.slice(CLASS_SIZE / 2).map((bot) => solve(bot, words)));
      await host.look('running', '.room-lanes .won');
      await host.confirm('End the round', 'End it');
      await host.look('round over', '.room-outcome');
    }
    await host.dialog('Results');
    await host.confirm('Finish the match', 'Finish');
    await host.look('podium', '.room-finish');
  },

  async 'ghost-race'(tour) {
    const host = await tour.open('#/host');
    await host.tick('Ghost Hunt');
    await host.tick('I do@who picks the secret');
    await host.fill('Secret tiles', 'A1, C2');
    await host.select('Teams', 1);
    const { phone, bots } = await fillRoom(host, tour);
    await host.dialog('Phones cannot join?');
    await start(host, phone, '.board');
    for (const tile of ['A1', 'C2']) await bots[0].play(tile);
    await host.press('Pause');
    await host.look('paused', host.control('Resume'));
    await phone.look('phone, paused');
    await host.press('Resume');
    await host.confirm('End the round', 'End it');
    await host.look('round over', '.room-outcome');
    await host.press('Next secret');
    await host.look('next secret', host.field('Secret tiles'));
  },

  async turns(tour) {
    const host = await tour.open('#/host');
    await host.tick('Bulls and Cows');
    await host.tick('Take turns');
    const { phone, bots } = await fillRoom(host, tour);
    await start(host, phone, '.board');
    await bots[0].play('1234');
    await host.look('running', '.room-turns');
    await host.confirm('End the round', 'End it');
    await host.look('round over', host.control('Results'));
    await host.dialogs('Results', 'Room');
  },

  async 'self-paced'(tour) {
    const { list, words } = samplesFor(tour.locale);
    const host = await pasteList(tour.open, list);
    await host.press('Host a room*');
    await host.tick('Self-paced');
    await host.select('Teams', 1);
    const { phone, bots } = await fillRoom(host, tour);
    await start(host, phone, '.board');
    await solve(bots[0], words);
    await host.look('running', host.control('End for everyone'));
    await host.confirm('End for everyone', 'End it');
    await host.look('podium', '.room-finish');
    await phone.look('phone, match over');
    await host.dialog('Results');
    await host.press('Save to the mark book');
    await host.look('saved', host.control('Open the mark book'));
    await host.press('Open the mark book');
    await host.look('marks', 'table');
  },

  async 'paced-hints'({ open, connect, url, locale }) {
    const { lang, words, names } = samplesFor(locale);
    const options = { lang, words: Object.entries(words).map(([word, clue]) => ({ word, clue })) };
    for (const game of ['hangman', 'bingo']) {
      const host = await connect(hostRoom(url, { game, mode: 'paced', hints: true, minutes: 10, options }));
      const phone = await joinByPhone(open, host.code, names[0]);
      await host.start();
      await phone.look(game, phone.control('Hint'));
      await phone.press('Hint');
      await phone.look(`${game} hint`, '.word-status b:not(:empty)');
      await phone.confirm('Skip');
      await phone.look(`${game} missed`, phone.control('Next'));
    }
  },

  async hall(tour) {
    const host = await tour.open('#/host');
    await host.tick('Bingo');
    const { phone } = await fillRoom(host, tour);
    await host.press('Start', 'Draw a ball', 'Draw a ball');
    await host.look('calling', '.hall-board');
    await phone.look('phone', '.bingo-card');
    await phone.dialogs('{count, number} called', 'Settings');
    await phone.press('Bingo!');
    await phone.look('phone, early claim');
    await host.dialogs('Join: {code}', 'Room');
    await host.confirm('End game', 'End it');
    await host.look('game over', host.control('Next game'));
    await phone.look('phone, game over');
  },

  async 'picture-hall'({ open, connect, url, locale }) {
    for (const callBy of ['word', 'picture']) {
      const options = { pack: picturePackIn('picture-animals', locale), size: 5, callBy };
      const display = { number: 2, colour: 'green', prizes: [{ description: '£5' }] };
      const host = await connect(hostRoom(url, { game: 'bingo', options, display }));
      const phone = await joinByPhone(open, host.code, samplesFor(locale).names[0]);
      await host.start();
      await host.play('');
      await phone.look(`by ${callBy}`, '.room-latest .entry-picture');
    }
  },

  async guest({ open, connect, url, locale }) {
    for (const setup of [
      { game: 'bulls', mode: 'race' },
      { game: 'ghosts', mode: 'turns' },
      { game: 'bingo', mode: 'hall', options: { balls: 90 } },
    ]) {
      const host = await connect(hostRoom(url, setup));
      const phone = await joinByPhone(open, host.code, samplesFor(locale).names[0]);
      await host.start();
      await phone.look(setup.game, '.board, .bingo-card');
      await host.end();
      await phone.look(`${setup.game} over`, 'html[data-result-held], .ending');
    }
  },
};
