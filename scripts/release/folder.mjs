// Lists the files of a double-click folder: a launcher, Node, and the built command and app.
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { readFolder } from './archive.mjs';

const readTemplate = (name) => readFileSync(new URL(`launchers/${name}`, import.meta.url), 'utf8');

/** A short guide in each language, whose first line names it. A line that starts with "linux: " is for Linux only. */
function translatedGuides(platform) {
  return readdirSync(new URL('launchers', import.meta.url))
    .filter((name) => /^read-me\.\w+\.txt$/.test(name))
    .map((name) =>
      readTemplate(name)
        .replaceAll(`\n${platform}: `, '\n')
        .replace(/^(win32|darwin|linux): .*\r?\n/gm, ''),
    );
}

export function folderEntries(target, node) {
  const newline = target.platform === 'win32' ? '\r\n' : '\n';
  const text = (content) => Buffer.from(content.replace(/\r?\n/g, newline));
  const guides = translatedGuides(target.platform);
  const instructions = readTemplate('read-me.txt')
    .replace('{languages}', guides.map((guide) => guide.split(/\s/)[0]).join(' · '))
    .replace('{translations}', guides.join('\n'))
    .replaceAll('{launcher}', target.launcher)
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
