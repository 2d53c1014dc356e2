import { chromium, expect as expectPage } from '@playwright/test';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { axeFaults } from '../../scripts/screens/axe.mjs';
import { PHONE, PROJECTOR, spaceOutPresses, TABLET } from '../../scripts/screens/devices.mjs';
import { startServer } from './server.ts';

export { PHONE, PROJECTOR, spaceOutPresses, TABLET };

/** Playwright's `expect`, which waits for the page. */
export const see = expectPage.configure({ timeout: 30_000 });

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
  expect(await axeFaults(page)).toEqual([]);
}

/** How far the page can scroll, in pixels. */
export function overflowOf(page) {
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });
}
