import { AxeBuilder } from '@axe-core/playwright';
import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { startServer } from './server.ts';

export const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };
export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** Playwright's `expect`, which waits for the page. */
export const see = expectPage.configure({ timeout: 30_000 });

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

/** `describe`, for suites that need Chromium. */
export const describeInBrowser = describe.skipIf(!process.env.PARLOUR_CHROMIUM);

/**
 * Gives a suite the built app on a server, and Chromium. Each `open` is a new device with empty storage.
 * A test fails if one of its pages throws.
 */
export function useApp({ serverArgs = [], browserArgs = [] } = {}) {
  const contexts = [];
  const errors = [];
  const app = {
    server: undefined,
    browser: undefined,
    /** Takes an address like `#/hangman`, or a whole one. With `realTiming`, double taps are double taps. */
    async open(address = '', { realTiming = false, ...device } = PROJECTOR) {
      const context = await app.browser.newContext({
        reducedMotion: 'reduce',
        serviceWorkers: 'block',
        ...device,
      });
      contexts.push(context);
      if (!realTiming) await spaceOutPresses(context);
      context.on('weberror', (error) => errors.push(error.error()));
      const page = await context.newPage();
      await page.goto(new URL(address, app.server.url).href);
      return page;
    },
  };
  beforeAll(async () => {
    app.server = await startServer({ args: serverArgs });
    app.browser = await chromium.launch({ executablePath: process.env.PARLOUR_CHROMIUM, args: browserArgs });
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await app.browser?.close();
    await app.server?.stop();
  });
  return app;
}

/** What is on screen passes axe at WCAG 2.2 AA, in both themes. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
      .analyze();
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${colorScheme} ${id}: ${html}`),
    );
    expect(faults).toEqual([]);
  }
}

/** How far the page can scroll, in pixels. */
export function overflowOf(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });
}
