import { PHONE } from '../support/browser.ts';

/** The time that a person takes to look at the screen and choose, and the gap inside a double tap. */
const DELIBERATE_MS = 5000;
export const DOUBLE_TAP_MS = 200;

function installInputClock() {
  Object.assign(window, { inputTime: 0, pressesHandled: 0 });
  performance.now = () => window.inputTime;
  Object.defineProperty(UIEvent.prototype, 'timeStamp', { get: () => window.inputTime });
  const count = ({ target }) => target.closest('button, a, summary, label, input') && window.pressesHandled++;
  document.addEventListener('click', count, true);
}

/**
 * Opens a page whose presses happen at stated times, however slow the machine is. The next screen has always
 * been rendered before a second press, which is the worst case.
 */
export async function openWithHands(app, address, device = PHONE) {
  const page = await app.open('about:blank', { ...device, realTiming: true });
  await page.addInitScript(installInputClock);
  await page.goto(new URL(address, app.server.url).href);
  const wait = (ms) =>
    page.evaluate((more) => {
      window.inputTime += more;
    }, ms);
  let point = { x: 0, y: 0 };

  const hands = {
    /** Taps the last place again, whatever is there now. */
    async tapAgain(afterMs = DOUBLE_TAP_MS) {
      await wait(afterMs);
      await (device.hasTouch ? page.touchscreen.tap(point.x, point.y) : page.mouse.click(point.x, point.y));
    },
    async tap(control, afterMs = DELIBERATE_MS) {
      await control.scrollIntoViewIfNeeded();
      const box = await control.boundingBox();
      if (!box) throw new Error('The control is not attached any more, or is hidden.');
      const { x, y, width, height } = box;
      point = { x: x + width / 2, y: y + height / 2 };
      await hands.tapAgain(afterMs);
    },
    async press(key, afterMs = DELIBERATE_MS) {
      await wait(afterMs);
      await page.keyboard.press(key);
    },
    async keyDown(key) {
      await wait(DELIBERATE_MS);
      await page.keyboard.down(key);
    },
    /** Goes on holding a key that is down, and then releases it. */
    async repeatKey(key) {
      for (let repeat = 0; repeat < 4; repeat++) {
        await wait(700);
        await page.keyboard.down(key);
      }
      await page.keyboard.up(key);
    },
  };
  return { page, hands };
}
