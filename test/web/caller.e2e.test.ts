import { expect, it } from 'vitest';
import { ZOOMED } from '../../scripts/screens/devices.mjs';
import { Evening } from '../../src/play/bingo/evening.ts';
import { EVENING_FORMAT } from '../../src/play/bingo/saved-evening.ts';
import { series } from '../games/bingo/playing.ts';
import {
  describeInBrowser,
  expectAccessible,
  overflowOf,
  PHONE,
  PROJECTOR,
  see,
  TABLET,
  useApp,
} from '../support/browser.ts';
import saved from './fixtures/bingo-evening-1.json' with { type: 'json' };
import saved2 from './fixtures/bingo-evening-2.json' with { type: 'json' };
import { button } from './playing.ts';

const TICKETS = series({ balls: 90 });
const NEW_EVENING = {
  format: EVENING_FORMAT,
  data: Evening.begin({ balls: 75, claims: 'open' }, false).value.toSaved(),
};
const rowOf = (card, row) => TICKETS.card(card).cells[row].filter(Boolean);
const press = (page, name) => button(page, name).click();
const expectCalls = (page, count) =>
  see(page.locator('.hall-aim')).toContainText(new RegExp(`\\D${count} of \\d+ called`));

/** Speech that never reports its end, and that notes which event each utterance began in. */
function fakeSpeech() {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const voices = ['Anne', 'Bert'].map((name) => ({
    name,
    voiceURI: name,
    lang: 'en-GB',
    localService: true,
  }));
  // An empty utterance only unlocks speech on iOS.
  const speak = ({ text, voice, rate }) =>
    text && window.spoken.push({ text, voice: voice?.name, rate, during: window.event?.type });
  Object.defineProperty(window, 'speechSynthesis', {
    value: { speaking: true, getVoices: () => voices, cancel() {}, speak },
  });
}

describeInBrowser('the caller', () => {
  const app = useApp();

  async function open({ address = '#/caller', device = PROJECTOR, stored = {}, script = fakeSpeech } = {}) {
    const page = await app.open('about:blank', device);
    await page.addInitScript(script);
    await page.addInitScript((values) => {
      for (const [name, value] of Object.entries(values))
        localStorage[`parlour.${name}`] ??= JSON.stringify(value);
    }, stored);
    await page.goto(new URL(address, app.server.url).href);
    return page;
  }

  async function started(options) {
    const page = await open(options);
    await press(page, 'Start');
    await expectCalls(page, 0);
    return page;
  }

  /** Skips the set-up screen, whose odds are slow to compute. */
  async function resumed({ stored, ...options } = {}) {
    const page = await open({ ...options, stored: { evening: NEW_EVENING, ...stored } });
    await expectCalls(page, 0);
    return page;
  }

  async function draw(page, count) {
    for (let call = 0; call < count; call++) await page.keyboard.press('Space');
  }

  async function enter(page, balls) {
    await page.getByLabel('Pace').selectOption('Enter by hand');
    for (const ball of balls) {
      await page.getByLabel('The ball drawn').fill(String(ball));
      await page.keyboard.press('Enter');
    }
  }

  async function check(page, card) {
    await page.getByLabel('Card number or ID').fill(String(card));
    await page.keyboard.press('Enter');
    return page.getByRole('dialog');
  }

  async function withTimer(page) {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.getByLabel('Pace').selectOption('Every 5 seconds');
    await press(page, 'Start the timer');
  }

  it('keeps 20 calls through a reload and a cancelled reset', async () => {
    const page = await resumed();
    await draw(page, 20);
    await expectCalls(page, 20);
    const board = await page.locator('.hall-board').getAttribute('aria-label');
    await page.reload();
    for (const steps of [
      ['New game', 'Start', 'Keep playing'],
      ['Clear this evening', 'Cancel'],
    ]) {
      for (const name of ['Evening', ...steps]) await press(page, name);
      await page.keyboard.press('Escape');
    }
    await expectCalls(page, 20);
    await see(page.locator('.hall-board')).toHaveAttribute('aria-label', board);
    await see(page.locator('.hall-board .called')).toHaveCount(20);
  });

  it('draws nothing more after a pause, a check, or a switch from timer to manual', async () => {
    const page = await resumed();
    await withTimer(page);
    const stops = [
      () => press(page, 'Pause'),
      () => press(page, 'Check a card').then(() => page.keyboard.press('Escape')),
      () => page.getByLabel('Pace').selectOption('Draw by tap'),
    ];
    for (const [round, stop] of stops.entries()) {
      if (round > 0) await press(page, 'Start the timer');
      await page.clock.runFor(9900);
      await expectCalls(page, 2 * round + 2);
      await stop();
      await page.clock.runFor(60_000);
      await expectCalls(page, 2 * round + 2);
    }
  });

  it('speaks inside the Start tap, and runs on with a missing voice that never ends', async () => {
    const page = await started({ stored: { voice: { format: 1, data: { voice: 'Gone' } } } });
    expect(await page.evaluate('spoken')).toEqual([
      { text: 'Eyes down for a line.', voice: 'Anne', rate: 1, during: 'submit' },
    ]);
    await withTimer(page);
    await page.clock.runFor(15_000);
    await expectCalls(page, 4);
    expect((await page.evaluate('spoken')).slice(1).map(({ text }) => text)).toEqual(
      Array(4).fill(expect.stringMatching(/^[BINGO] \d+$/)),
    );
  });

  it('holds the timer for a voice that is slower than expected', async () => {
    // At this speed a call is expected to take between 2.5 and 4.4 seconds, and the pace is 5.
    const page = await resumed({ stored: { voice: { format: 1, data: { rate: 0.25 } } } });
    await withTimer(page);
    await page.clock.runFor(7000);
    await expectCalls(page, 1);
    await page.evaluate('speechSynthesis.speaking = false');
    await page.clock.runFor(1000);
    await expectCalls(page, 2);
  });

  it('fills the screen, and keeps it awake until the evening ends', async () => {
    const page = await resumed({
      script: () => {
        window.locks = 0;
        navigator.wakeLock.request = async () =>
          ++window.locks && { released: false, release: () => window.locks-- };
      },
    });
    await see.poll(() => page.evaluate('locks')).toBe(1);
    await press(page, 'Full screen');
    await see(page.locator(':root:fullscreen')).toBeAttached();
    for (const name of ['Evening', 'Clear this evening', 'Clear']) await press(page, name);
    await see.poll(() => page.evaluate('locks')).toBe(0);
  });

  it('runs where there is no speech at all', async () => {
    const page = await started({
      script: () => Object.defineProperty(window, 'speechSynthesis', { value: undefined }),
    });
    await withTimer(page);
    await page.clock.runFor(5000);
    await expectCalls(page, 2);
  });

  it('speaks in the chosen voice, and corrects a ball entered by mistake', async () => {
    const page = await resumed();
    await press(page, 'Voice');
    await page.getByRole('combobox', { name: 'Voice' }).selectOption('Bert (en-GB)');
    for (const label of ['Slow', 'Say each call twice', 'Nicknames']) await page.getByLabel(label).check();
    await page.keyboard.press('Escape');
    await enter(page, [8, 22, '', ':close', 22]);
    await see(page.getByRole('alert')).toContainText('already been called');
    expect((await page.evaluate('spoken')).at(-1)).toMatchObject({
      text: 'Two little ducks, I 22. I 22',
      voice: 'Bert',
      rate: 0.7,
    });
    await press(page, 'Take back');
    await page.getByLabel('The mistaken call').selectOption('8 (call 1)');
    await page.getByLabel('What it should have been').fill('61');
    await expectAccessible(page);
    await press(page, 'Correct call 1');
    await see(page.locator('.hall-board .latest')).toHaveText('22');
    for (const name of ['Take back', 'Take back 22']) await press(page, name);
    await see(page.locator('.hall-board .called')).toHaveText(['61']);
    await enter(page, [99]);
    const [board, problem] = await Promise.all(
      ['.hall-board', '[role=alert]'].map((part) => page.locator(part).boundingBox()),
    );
    expect(problem.y).toBeGreaterThanOrEqual(board.y + board.height);
  });

  it('checks claims, plays on for the next prize, and lists the winners of an evening', async () => {
    const page = await open({ address: `#/caller?cards=${TICKETS.card(3).id}` });
    await page.getByLabel('Cards in play').fill('6');
    await see(page.locator('.odds')).toContainText('For a full house, with 6 cards');
    await press(page, 'Start');
    await enter(page, [...rowOf(2, 0), ...rowOf(5, 1).slice(1)]);
    await press(page, 'Check a card');
    await see(await check(page, 5)).toContainText(`still needs ${rowOf(5, 1)[0]}.`);
    await see(await check(page, 7)).toContainText('not among the cards in play');
    await press(page, 'Put cards 1 to 7 in play');
    await see(page.locator('.verdict')).toContainText('Card 7: not yet');
    await see(await check(page, series({ balls: 90 }, 'other').card(2).id)).toContainText('another series');
    await see(page.locator('.standings')).toHaveText('Complete: card 2 (call 5). One away: card 5.');
    await see(await check(page, TICKETS.card(2).id.toLowerCase())).toContainText('on call 5, 4 calls ago');
    await expectAccessible(page);
    await page.getByLabel("Winner's name").fill('<Ada>');
    await press(page, 'Give the prize');
    expect((await page.evaluate('spoken')).at(-1).text).toBe(
      '<Ada> won a line with card 2 on call 5. Now for two lines.',
    );
    await see(page.locator('.hall-aim')).toContainText('two lines');

    for (const name of ['Evening', 'Reopen the last prize']) await press(page, name);
    await see(page.locator('.hall-aim')).toContainText('a line');
    // The claim is accepted and the prize not given, but the next game keeps the win.
    for (const name of ['Evening', 'New game', 'Start', 'Start the new game']) await press(page, name);
    await see(page.getByRole('heading', { level: 1 })).toHaveText('Game 2');
    await enter(page, rowOf(6, 2));
    await press(page, 'Check a card');
    await check(page, 6);
    for (const name of ['Give the prize', 'Evening']) await press(page, name);
    await see(page.locator('.awards li')).toHaveText([
      'Game 1 <Ada> won a line with card 2 on call 5.',
      'Game 2 Card 6 won a line on call 5.',
    ]);
    await expectAccessible(page);
  });

  it('learns the series from an ID, and shares a tie on a drawn pattern', async () => {
    const cards = series({ balls: 30 });
    const corner = cards.card(1).cells[0][0];
    let twin = 2;
    while (cards.card(twin).cells[0][0] !== corner) twin++;
    const page = await open();
    await page.getByLabel('30', { exact: true }).check();
    await page.getByLabel('Play for').selectOption('a pattern that I draw');
    await press(page, 'Start');
    await see(page.getByRole('alert')).toContainText('at least one square');
    await press(page, 'Row 1, column 1');
    await see(page.locator('.odds')).toContainText('15.5 calls on average');
    await expectAccessible(page);
    await press(page, 'Start');
    await enter(page, [corner]);
    await press(page, 'Check a card');
    await see(await check(page, series({ balls: 30 }, 'last week').card(1).id)).toContainText(
      'now taken as the one in play',
    );
    await see(await check(page, cards.card(twin).id)).toContainText('another series');
    await press(page, "Use this card's series instead");
    await press(page, 'Accept, and check for a tie');
    await page.keyboard.type('1\n');
    await press(page.getByRole('dialog'), 'Give the prize');
    await see(page.locator('.hall-news')).toHaveText(
      `Cards 1 and ${twin} shared the drawn pattern on call 1.`,
    );
    await see(button(page, 'Next game')).toBeVisible();
  });

  it('opens an evening saved in format 1, and follows it in a second window', async () => {
    const page = await open({ stored: saved });
    const projector = await page.context().newPage();
    await projector.goto(page.url());
    await see(projector.locator('.hall-board .called')).toHaveText(['7', '22', '64']);
    await enter(page, [90]);
    await expectCalls(projector, 4);
    await press(page, 'Evening');
    await see(page.locator('.awards li')).toHaveText([
      'Game 1 Ada won a full house with card 17 on call 68.',
    ]);
  });

  it("opens format 2 with its old timer stopped, and asks about a bought card's prize", async () => {
    const page = await open({ stored: { ...saved2, caller: saved.caller } });
    await see(page.locator('.hall-news')).toHaveText('Bo won a line.');
    await see(button(page, 'Start the timer')).toBeVisible();
    await press(page, 'Take back');
    await see(page.getByLabel('Also undo the prize for a line')).toBeChecked();
    await press(page, 'Take back 64');
    await see(page.locator('.hall-news')).toBeEmpty();
  });

  it('has one timer, which a check in a second window stops', async () => {
    const page = await resumed();
    const projector = await page.context().newPage();
    await projector.goto(page.url());
    await withTimer(page);
    await see(button(projector, 'Pause')).toBeVisible();
    await page.clock.runFor(5000);
    await expectCalls(projector, 2);
    await press(projector, 'Check a card');
    await see(button(page, 'Start the timer')).toBeVisible();
    await page.clock.runFor(60_000);
    await expectCalls(page, 2);
  });

  it('draws no ball for a double click, a held key or a second Enter', async () => {
    const form = { format: 1, data: { ...saved['caller-form'].data, players: undefined } };
    const page = await started({
      device: { ...PROJECTOR, realTiming: true },
      stored: { 'caller-form': form },
    });
    for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await expectCalls(page, 1);
    await page.getByLabel('Pace').selectOption('Every 30 seconds');
    await page.keyboard.press('PageDown');
    await button(page, 'Pause').dblclick();
    await see(button(page, 'Start the timer')).toBeVisible();
    await press(page, 'Check a card');
    await page.getByText('The card has no ID').click();
    await page.getByLabel("Winner's name").pressSequentially('Bo\n\n');
    await see(page.locator('.hall-news')).toHaveText('Bo won a line.');
    await expectCalls(page, 2);
  });

  it.each([
    ['a phone', PHONE, [PHONE]],
    ['a tablet, a projector, and one zoomed to 200%', PROJECTOR, [TABLET, PROJECTOR, ZOOMED]],
  ])('fits %s, with numbers and with clues', async (_, device, sizes) => {
    const page = await open({ device });
    const spill = (frame) => frame.scrollHeight - frame.clientHeight + frame.scrollWidth - frame.clientWidth;
    for (const kind of ['90', 'Words']) {
      await page.getByLabel(kind, { exact: true }).check();
      if (kind === 'Words') await page.getByLabel('Call by clue').check();
      for (const { viewport } of sizes) {
        await page.setViewportSize(viewport);
        expect((await overflowOf(page)).across).toBe(0);
      }
      await press(page, 'Start');
      await expectCalls(page, 0);
      await draw(page, 12);
      await expectCalls(page, 12);
      for (const { viewport } of sizes) {
        await page.setViewportSize(viewport);
        await see.poll(() => overflowOf(page)).toEqual({ across: 0, down: 0 });
        await see.poll(() => page.locator('.hall-call').evaluate(spill)).toBe(0);
      }
      if (device === PHONE) await expectAccessible(page);
      for (const name of ['Evening', 'Clear this evening', 'Clear']) await press(page, name);
    }
  });
});
