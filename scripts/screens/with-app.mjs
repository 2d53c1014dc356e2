import { chromium } from '@playwright/test';
import { findProgram } from '../../test/support/programs.ts';
import { startServer } from '../../test/support/server.ts';

/** The app offers no links to localhost, so the browser knows the server by this name. */
const HOST_NAME = 'parlour.test';

/** Serves the built app and starts Chromium, for as long as `use` runs. Pages open `appUrl`, and Node `url`. */
export async function withApp(use) {
  const browser = await chromium.launch({
    executablePath: findProgram('PARLOUR_CHROMIUM'),
    args: [`--host-resolver-rules=MAP ${HOST_NAME} 127.0.0.1`],
  });
  const server = await startServer();
  try {
    await use({ browser, url: server.url, appUrl: server.url.replace('127.0.0.1', HOST_NAME) });
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
