// The screens that the app is made for, as options for a Playwright context.
export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };
/** The projector at 200% zoom. */
export const ZOOMED = { viewport: { width: 640, height: 360 } };

/**
 * Playwright presses faster than any person, and the app ignores such presses as double taps. This fake
 * clock stamps each press two seconds after the one before, so that tests need not wait.
 */
export function spaceOutPresses(context) {
  return context.addInitScript(() => {
    let skipped = 0;
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (skipped += 2000), true);
    Object.defineProperty(UIEvent.prototype, 'timeStamp', { get: () => performance.now() + skipped });
  });
}
