// The few W3C WebDriver commands that the tour needs. Playwright cannot drive Debian's Firefox or WebKit.
import { freePort, startProgram, waitFor } from './background.mjs';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

function createPage(send) {
  const evaluate = (script, ...args) =>
    send('/execute/sync', { script: `return (${script})(...arguments)`, args });
  // biome-ignore lint/performance/useDomNodeTextContent: only the visible text is wanted, without inline scripts
  const text = () => evaluate(() => document.body?.innerText ?? '');

  async function waitOnPage(description, probe) {
    try {
      return await waitFor(description, probe);
    } catch (error) {
      throw new Error(`${error.message} The page says: ${(await text()).replace(/\s+/g, ' ').slice(0, 600)}`);
    }
  }

  /** Finds an enabled control by the start of its label. */
  async function control(label) {
    const search = (start) =>
      [...document.querySelectorAll('a, button, input, textarea')].find(
        (element) =>
          element.getClientRects().length > 0 &&
          !element.matches(':disabled, [aria-disabled=true]') &&
          (element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent)
            .trim()
            .startsWith(start),
      ) ?? null;
    return `/element/${(await waitOnPage(`the control "${label}"`, () => evaluate(search, label)))[ELEMENT]}`;
  }

  return {
    evaluate,
    waitFor: waitOnPage,
    open: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    see: (pattern) => waitOnPage(pattern, async () => pattern.exec(await text())),
    fill: async (label, value) => send(`${await control(label)}/value`, { text: value }),
    async click(label) {
      const element = await control(label);
      // The app ignores a press that follows another faster than a person could read the screen.
      await send('/actions', {
        actions: [{ type: 'none', id: 'pause', actions: [{ type: 'pause', duration: 700 }] }],
      });
      await send(`${element}/click`, {});
    },
    type(keys) {
      const actions = [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
      return send('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };
}

/** Calls `use` with a page and the browser's version. `command(port)` starts the driver. */
export async function withBrowser({ command, env, capabilities }, use) {
  const port = await freePort();
  const [program, ...args] = command(port);
  const driver = startProgram(program, args, { env });

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`${path}: ${value.error}: ${value.message}\n${driver.output().slice(-2000)}`);
    return value;
  }

  try {
    await waitFor(program, () => request('GET', '/status').catch(() => false));
    const session = await request('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
    const base = `/session/${session.sessionId}`;
    try {
      const page = createPage((path, body) => request('POST', base + path, body));
      return await use(page, session.capabilities.browserVersion);
    } finally {
      await request('DELETE', base);
    }
  } finally {
    await driver.stop('SIGTERM');
  }
}
