import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished, vi } from 'vitest';
import { COMMAND, ENVIRONMENT, scratchFolder } from './command.ts';

export const TMUX = process.env.PARLOUR_TMUX;

/** A shell in a real terminal, where `parlour` is the built command. It is closed when the test ends. */
export async function openTerminal({ columns = 80, rows = 24 } = {}) {
  const folder = scratchFolder();
  const env = { ...ENVIRONMENT, PARLOUR_DATA: folder, PS1: '$ ', NODE: process.execPath, COMMAND };
  const server = ['-u', '-f', '/dev/null', '-S', join(folder, 'tmux')];
  const tmux = (...args) => execFileSync(TMUX, [...server, ...args], { env, encoding: 'utf8' });
  tmux('new-session', '-d', '-x', `${columns}`, '-y', `${rows}`, "env PS1='$ ' sh");
  onTestFinished(() => void tmux('kill-server'));

  const terminal = {
    /** Everything shown so far, with what has scrolled off. Pass `-e` to keep the colour codes. */
    text: (...flags) => tmux('capture-pane', '-p', '-S', '-', ...flags).trimEnd(),
    press: (...keys) => void tmux('send-keys', ...keys),
    type: (text) => void tmux('send-keys', '-l', '--', text),
    enter: (line = '') => terminal.type(`${line}\r`),
    resize: (x, y) => void tmux('resize-window', '-x', `${x}`, '-y', `${y}`),
    shows: (pattern) => vi.waitFor(() => expect(terminal.text()).toMatch(pattern), 60_000),
  };
  await terminal.shows(/\$$/);
  terminal.enter('parlour() { "$NODE" "$COMMAND" "$@"; }; echo ready');
  await terminal.shows(/^ready\n\$$/m);
  return terminal;
}
