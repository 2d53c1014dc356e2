// A seeded walk over each screen. Every chosen press is followed by a stray one, and by reloads and Back.
import { expect, onTestFinished, test } from 'vitest';
import { hostRoom } from '../../src/client/index.ts';
import { seededRandom } from '../../src/core/random.ts';
import { encodeAssignment } from '../../src/play/homework/assignment-code.ts';
import { assign, ENTRIES } from '../play/homework/pupil.ts';
import { describeInBrowser, see, useApp } from '../support/browser.ts';
import { DOUBLE_TAP_MS, openWithHands } from './hands.ts';

const SEED = process.env.PARLOUR_TEST_SEED ?? '1';
const STEPS = 12;
const CONTROLS = ':is(button:not(:disabled, [aria-disabled=true]), summary, label.toggle)';

/** Runs in the page. Gives one of the controls of the open dialog, or else of the screen. */
function pickControl({ selector, prefersPrimary, position }) {
  const scope = document.querySelector('dialog[open]') ? 'dialog[open]' : 'main';
  const all = [...document.querySelectorAll(`${scope} ${selector}`)].filter((each) => each.checkVisibility());
  const primary = all.filter((each) => each.matches('button.primary'));
  const controls = prefersPrimary && primary.length > 0 ? primary : all;
  return controls[position % controls.length];
}

/** Runs in the page. Notes the saved moves as the page is left, when nothing else can change them. */
function noteMovesOnLeaving() {
  window.savedMoves = () =>
    Object.keys(localStorage)
      .sort()
      .flatMap((key) => localStorage.getItem(key).match(/"(moves|answers)":\[[^\]]+\]/g) ?? []);
  const note = () => sessionStorage.setItem('left', JSON.stringify(window.savedMoves()));
  addEventListener('pagehide', note);
  addEventListener('hashchange', () => location.hash === '#/' && note());
}

describeInBrowser(`double taps, held keys, reloads and Back (seed "${SEED}")`, () => {
  const app = useApp();

  /** A pupil's screens need homework or a room, and a name. */
  async function enter(page, address) {
    const [, kind, game] = /^(homework in|paced) (\w+)$/.exec(address) ?? [];
    if (!kind) return page.goto(`${app.server.url}#/${address}`);
    let path = `homework/${encodeAssignment(assign({ game, hints: true })).value}`;
    if (kind === 'paced') {
      const host = await hostRoom(app.server.url, {
        game,
        mode: 'paced',
        hints: true,
        options: { words: ENTRIES, seed: SEED },
      });
      onTestFinished(() => host.close());
      await host.start();
      path = `join/${host.code}`;
    }
    await page.goto(`${app.server.url}#/${path}`);
    await page.getByLabel('Your name').fill('Ana');
    await page.keyboard.press('Enter');
    await see(page.locator('.word-status')).toBeVisible();
  }

  test.each([
    `hangman?seed=${SEED}`,
    `bulls?seed=${SEED}`,
    `ghosts?seed=${SEED}`,
    `bingo?seed=${SEED}`,
    `bulls?variant=logic&seed=${SEED}`,
    `ghosts?variant=logic&seed=${SEED}`,
    `hangman?variant=adversary&seed=${SEED}`,
    'guess',
    'caller',
    'host',
    'lists',
    'classes/new',
    'homework in hangman',
    'paced bingo',
  ])('#/%s makes no move unchosen and loses none', async (address) => {
    const random = seededRandom(SEED, address);
    const { page, hands } = await openWithHands(app, '#/');
    await page.addInitScript(noteMovesOnLeaving);
    await page.evaluate(noteMovesOnLeaving);
    await enter(page, address);
    const shown = () => see(page.locator(`main:not(.home) ${CONTROLS}:visible`).first()).toBeVisible();
    const activity = () =>
      page.evaluate(() => ({ presses: window.pressesHandled, moves: window.savedMoves() }));
    const rendered = () =>
      page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    let checked = 0;

    /** A screen's main button comes up often, so that the walk gets past its set-up form. */
    async function choose() {
      const chance = { prefersPrimary: random.below(2) === 1, position: random.below(1e6) };
      return (await page.evaluateHandle(pickControl, { selector: CONTROLS, ...chance })).asElement();
    }

    /** Runs `stray`, and checks that it pressed nothing and added no move. */
    async function expectIgnored(stray) {
      await rendered();
      const before = await activity();
      await stray();
      const after = await activity();
      expect(after.presses).toBe(before.presses);
      expect(after.moves.join().length).toBeLessThanOrEqual(before.moves.join().length);
      checked++;
    }

    async function stumble(control) {
      const isTypingKey = () =>
        control.evaluate(
          (element) => element.isConnected && element.matches('[data-repeatable], [data-repeatable] *'),
        );
      const isButton = await control.evaluate((element) => element.matches('button'));
      const kind = isButton ? random.below(3) : 0;
      if (kind > 0) await control.focus();
      if (kind === 0) await hands.tap(control);
      else if (kind === 1) await hands.press('Enter');
      else return expectHeldKeyActsOnce();
      await rendered();
      // A board's keys are meant to take quick presses.
      if (await isTypingKey()) return;
      await expectIgnored(() => (kind === 0 ? hands.tapAgain() : hands.press('Enter', DOUBLE_TAP_MS)));
    }

    async function expectHeldKeyActsOnce() {
      await hands.keyDown('Enter');
      await expectIgnored(() => hands.repeatKey('Enter'));
    }

    async function leaveAndReturn() {
      if (random.below(2)) await page.reload();
      else {
        await page.evaluate(() => location.assign('#/'));
        await see(page.locator('.home')).toBeVisible();
        await page.goBack();
      }
      await shown();
      expect((await activity()).moves).toEqual(
        await page.evaluate(() => JSON.parse(sessionStorage.getItem('left'))),
      );
    }

    await shown();
    if (address === 'guess') await page.getByRole('textbox').first().fill('5');
    for (let step = 1; step <= STEPS; step++) {
      const control = await choose();
      // A screen that was still loading may have replaced the control.
      if (control)
        await stumble(control).catch((error) =>
          /not attached/.test(error.message) ? undefined : Promise.reject(error),
        );
      if (step % 4 === 0) await leaveAndReturn();
    }
    expect(checked).toBeGreaterThan(0);
  });
});
