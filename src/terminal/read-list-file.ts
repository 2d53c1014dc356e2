import { createReadStream } from 'node:fs';
import { counted, quoted } from '../core/text.ts';
import { parseLanguage } from '../words/alphabet.ts';
import {
  type ListSetting,
  type ListSettings,
  MAX_LIST_BYTES,
  readList,
  type WordList,
} from '../words/import/read-list.ts';
import { BadInput, unwrap } from './failure.ts';
import { printMessage } from './output.ts';

const REMEDIES: Readonly<Record<ListSetting, string>> = {
  lang: '--lang CODE',
  encoding: '--encoding NAME or --lang CODE',
  separator: '--separator TEXT',
  wordColumn: '--word-column and --clue-column',
  clueColumn: '--clue-column',
  sheet: '--sheet NAME',
  header: '--header or --no-header',
};

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file. Check its name and folder.',
  ENOTDIR: 'There is no such file. Check its name and folder.',
  EISDIR: 'That is a folder. Name a file inside it.',
  EACCES: 'You may not read this file. Check its permissions.',
};

function withRemedy(message: string, setting: ListSetting | undefined): string {
  return setting ? `${message} (Set it with ${REMEDIES[setting]}.)` : message;
}

/** Stops just past the limit, so that an endless stream is refused like any list that is too large. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_LIST_BYTES) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new BadInput(`${file || '""'}: ${CAUSES[code] ?? `It cannot be read (${message}).`}`);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for `-`, and tells what was chosen where it was ambiguous. */
export async function readListFile(
  file: string,
  settings: ListSettings,
  say = printMessage,
): Promise<WordList> {
  if (settings.lang !== undefined) unwrap(parseLanguage(settings.lang));
  if (file === '-' && process.stdin.isTTY) printMessage('Type or paste the list, then press Ctrl+D.');
  const list = await readList(await bytesOf(file), settings);
  const name = file === '-' ? 'Standard input' : file;
  if (!list.ok) throw new BadInput(`${name}: ${withRemedy(list.message, list.setting)}`);
  for (const { message, setting } of list.value.notes) say(withRemedy(message, setting));
  return list.value;
}

/** Tells the first `most` of the lines that gave no entry. */
export function tellSkipped({ skipped }: WordList, most = skipped.length, say = printMessage): void {
  const lines = skipped
    .slice(0, most)
    .map(({ line, text, reason }) => `Skipped line ${line}, ${quoted(text)}: ${reason}`);
  const rest = skipped.length - lines.length;
  if (rest > 0) lines.push(`Skipped ${counted(rest, 'more line')}. "parlour words FILE" lists them all.`);
  if (lines.length > 0) say(lines.join('\n'));
}
