// Works the app in any language. Controls are named by their English text.
import { translatorFor } from '../i18n/catalogue.mjs';

/** After this many failed steps a tour has lost its way, and stops. */
const MAX_FAILURES = 3;

const escapeRegExp = (text) => text.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&');

/** The source of a pattern for a compiled message. A plural or a select matches any of its cases. */
function patternOf(tokens) {
  const parts = tokens.map((token) => {
    if (typeof token === 'string') return escapeRegExp(token).replace(/\s/g, '\\s').replace(/'/g, '.');
    const cases = Object.values(token[2] ?? {}).filter(Array.isArray);
    return cases.length > 0 ? `(?:${cases.map(patternOf).join('|')})` : '.*';
  });
  return parts.join('').replaceAll('#', '.*');
}

/**
 * Gives a function from an English label to a pattern for its translation. A placeholder matches anything,
 * `Start@verb` has a context, and a label that ends in `*` may be followed by more text.
 */
function patternsFor(locale) {
  const translate = translatorFor(locale);
  return (label) => {
    const [source, context = ''] = label.replace(/\*$/, '').split('@');
    return new RegExp(
      `^\\s*${patternOf(translate({ source, context }))}${label.endsWith('*') ? '' : '\\s*$'}`,
    );
  };
}

function visitorOf(page, tour) {
  const { pattern, attempt, appUrl, inspect } = tour;
  /** The top dialog, or else the whole page. */
  const front = () => page.locator('body, dialog[open]').last();
  const field = (label) => front().getByLabel(pattern(label)).first();
  const control = (label) => {
    const name = pattern(label);
    return front().getByRole('button', { name }).or(front().getByRole('link', { name })).last();
  };

  const visitor = {
    page,
    field,
    control,
    go: (address) => page.goto(new URL(address, appUrl).href),
    click: (selector) => attempt(`click ${selector}`, () => page.locator(selector).first().click()),
    fill: (label, text) => attempt(`fill "${label}"`, () => field(label).fill(text)),
    tick: (label) => attempt(`tick "${label}"`, () => field(label).check()),
    upload: (files) => attempt('upload', () => page.locator('[type=file]').last().setInputFiles(files)),

    async press(...labels) {
      for (const label of labels) await attempt(`press "${label}"`, () => control(label).click());
    },

    /** Presses a button that asks first, and then the answer. */
    async confirm(label, answer = label) {
      await visitor.press(label);
      await attempt(`confirm "${label}"`, () =>
        page
          .getByRole('dialog')
          .getByRole('button', { name: pattern(answer) })
          .last()
          .click(),
      );
    },

    /** `option` is an English label, or a position. */
    select: (label, option) =>
      attempt(`select "${option}" in "${label}"`, async () => {
        const select = front()
          .getByRole('combobox', { name: pattern(label) })
          .first();
        await select.waitFor();
        const texts = await select.locator('option').allTextContents();
        const index = Number.isInteger(option)
          ? option
          : texts.findIndex((text) => pattern(option).test(text));
        await select.selectOption({ index });
      }),

    /** Waits for `ready`, a selector or a locator, then unfolds the screen and has it inspected. */
    look: (name, ready = 'main :is(p, button)') =>
      attempt(`reach ${name}`, async () => {
        await (typeof ready === 'string' ? page.locator(ready) : ready)
          .first()
          .waitFor({ state: 'attached' });
        // A move in flight, a picture's empty frame, or a dialog's "Loading…".
        const loading = page.locator('[aria-busy=true], span.entry-picture, dialog p:text-matches("…$")');
        await loading.first().waitFor({ state: 'detached' });
        await front().evaluate((element) => {
          for (const details of element.querySelectorAll(':not(main.stage *):is(details), dialog details')) {
            details.open = true;
          }
        });
        await page.waitForFunction(() =>
          [...document.images].every(({ complete, loading }) => complete || loading === 'lazy'),
        );
        await inspect(page, name);
      }),

    /** Opens a dialog and looks at it. `inside` may do more there before it is closed. */
    async dialog(opener, inside = async () => {}) {
      const dialogs = page.locator('dialog[open]');
      const before = await dialogs.count();
      if (!(await attempt(`press "${opener}"`, () => control(opener).click()))) return;
      await visitor.look(opener, dialogs.nth(before));
      await inside();
      while ((await dialogs.count()) > before) {
        const dialog = await dialogs.last().elementHandle();
        await dialogs.last().locator('> header button').click();
        await dialog.waitForElementState('hidden');
      }
    },

    async dialogs(...openers) {
      for (const opener of openers) await visitor.dialog(opener);
    },

    /** Opens a second window on the same device. */
    async openWindow(address) {
      const other = visitorOf(await page.context().newPage(), tour);
      await other.go(address);
      return other;
    },
  };
  return visitor;
}

/**
 * Takes one tour. `newPage` gives a page on a device with empty storage, `inspect(page, name)` is called at
 * each screen, and `onFailure(text)` for each step that could not be taken.
 */
export async function takeTour(steps, { locale, url, appUrl = url, newPage, inspect, onFailure }) {
  const clients = [];
  let failures = 0;
  async function attempt(what, step) {
    try {
      await step();
      return true;
    } catch (error) {
      onFailure(`could not ${what}: ${error.message.split('\n')[0]}`);
      if (++failures >= MAX_FAILURES) throw new Error('too many steps failed');
      return false;
    }
  }
  const tour = { pattern: patternsFor(locale), attempt, appUrl, inspect };
  try {
    await steps({
      locale,
      url,
      async open(address) {
        const visitor = visitorOf(await newPage(), tour);
        await visitor.go(address);
        return visitor;
      },
      /** Waits for a room's client, which is closed when the tour ends. */
      async connect(connecting) {
        clients.push(await connecting);
        return clients.at(-1);
      },
    });
  } catch (error) {
    onFailure(`the tour stopped: ${error.message.split('\n')[0]}`);
  } finally {
    for (const client of clients) client.close();
  }
}
