import { existsSync, readFileSync } from 'node:fs';

const FILE = '/usr/share/dict/american-english';

/** The words of four or more letters a–z in Debian's `wamerican`, where that is installed. */
export function debianWords(): string[] | undefined {
  return existsSync(FILE) ? (readFileSync(FILE, 'utf8').match(/^[a-z]{4,}$/gm) ?? []) : undefined;
}
