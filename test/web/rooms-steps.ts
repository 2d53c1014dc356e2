import { onTestFinished } from 'vitest';
import { joinRoom } from '../../src/client/index.ts';
import { PHONE, see } from '../support/browser.ts';
import { button, ready } from './playing.ts';

/** A name that is not localhost, so that a page on it lacks all that a phone on plain HTTP lacks. */
export const ON_A_NAME = { browserArgs: ['--host-resolver-rules=MAP parlour.test 127.0.0.1'] };
export const named = (url) => url.replace('127.0.0.1', 'parlour.test');

export const field = (page, name) => page.getByLabel(name, { exact: true });
export const dialog = (page, name) => page.getByRole('dialog', { name });

/** Presses a control as someone without a mouse does: Tab until it has the focus, then a key. */
export async function byKeyboard(control, key = 'Enter') {
  await see(control).toBeEnabled();
  const { keyboard } = control.page();
  // Finding a control by its role is slow, so it is found once.
  const handle = await control.elementHandle();
  for (let presses = 0; presses < 40; presses++) {
    if (await handle.evaluate((element) => element === document.activeElement)) return keyboard.press(key);
    await keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${control}.`);
}

export async function openRoom(host) {
  await byKeyboard(button(host, 'Open the room'));
  await see(button(host, 'Start')).toBeVisible();
  return host.locator('.room-code').innerText();
}

/** A new phone, which has scanned the code and given a name. */
export async function joinAs(app, url, code, name) {
  const phone = await app.open(`${url}#/join/${code}`, PHONE);
  await see(field(phone, 'Your name')).toBeFocused();
  await phone.keyboard.type(`${name}\n`);
  await phone.waitForURL(/seat=/);
  return phone;
}

export async function joinBot(app, code, name) {
  const bot = await joinRoom(app.server.url, code, { name });
  onTestFinished(() => bot.close());
  return bot;
}

/** Types moves one at a time, because a board drops keys while a move is unanswered. */
export async function typeMoves(phone, moves) {
  await ready(phone);
  for (const move of moves) {
    await phone.keyboard.type(move);
    await see(phone.locator('.table')).toHaveAttribute('aria-busy', 'false');
  }
}

export async function endRound(host) {
  await byKeyboard(button(host, /^End (the round|game)$/));
  await byKeyboard(button(host, 'End it'));
}

/** The text of each cell, row by row. */
export function rowsOf(table) {
  return table
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
}
