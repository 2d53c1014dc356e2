// Lists the files of a double-click folder: a launcher, Node, and the built command and app.
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { readFolder } from './archive.mjs';

const readTemplate = (name) => readFileSync(new URL(`launchers/${name}`, import.meta.url), 'utf8');

export function folderEntries(target, node) {
  const newline = target.platform === 'win32' ? '\r\n' : '\n';
  const text = (content) => Buffer.from(content.replace(/\r?\n/g, newline));
  const instructions = readTemplate('read-me.txt')
    .replace('{launcher}', target.launcher)
    .replace('{firstStart}', readTemplate(`first-start-${target.platform}.txt`).trimEnd());
  return [
    { path: target.launcher, bytes: text(readTemplate(target.template)), executable: true },
    { path: 'Read me.txt', bytes: text(instructions) },
    { path: `node/${posix.basename(target.binary)}`, bytes: node.binary, executable: true },
    { path: 'node/LICENSE', bytes: node.licence },
    ...readFolder('dist/cli', 'app/cli/'),
    ...readFolder('dist/web', 'app/web/'),
  ].map((entry) => ({ ...entry, path: `Parlour/${entry.path}` }));
}
