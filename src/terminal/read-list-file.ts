import { createReadStream } from 'node:fs';
import { reasonOf } from '../core/result.ts';
import { matchesCard } from '../games/bingo/series.ts';
import { localize, type Message, msg, t } from '../i18n/messages.ts';
import type { Entry } from '../words/entry.ts';
import { checkInputSize } from '../words/import/limits.ts';
import { readLegacyEntries, readList } from '../words/import/read-list.ts';
import { describeSkipped } from '../words/import/skipped.ts';
import type { ListNote, ListSetting, ListSettings, WordList } from '../words/import/word-list.ts';
import { parseLanguage } from '../words/languages.ts';
import { languageOfScript } from '../words/script-language.ts';
import { spellingOf } from '../words/spelling.ts';
import { BadInput, unwrap } from './failure.ts';
import { addOwnMedia } from './load-media.ts';
import { printMessage } from './output.ts';

const MAX_REPORTED = 10;
// i18n-ignore: flags
const FLAGS: Readonly<Record<ListSetting, string>> = {
  lang: '--lang CODE',
  encoding: '--encoding NAME, --lang CODE',
  separator: '--separator TEXT',
  wordColumn: '--word-column, --clue-column',
  clueColumn: '--clue-column',
  sheet: '--sheet NAME',
  header: '--header, --no-header',
  startRow: '--start-row N, --header, --no-header',
};

function withRemedy({ setting, suggestion, ...message }: Message & Partial<ListNote>): string {
  if (!setting) return localize(message);
  const flags = suggestion
    ? // i18n-ignore: flags
      `--word-column ${suggestion.wordColumn} --clue-column ${suggestion.clueColumn}`
    : FLAGS[setting];
  return t('{note} (Set it with {flags}.)', { note: reasonOf(message), flags });
}

function causeOf({ code, message }: NodeJS.ErrnoException): string {
  if (code === 'ENOENT' || code === 'ENOTDIR') return t('There is no such file. Check its name and folder.');
  if (code === 'EISDIR') return t('That is a folder. Name a file inside it.');
  if (code === 'EACCES') return t('You may not read this file. Check its permissions.');
  return t('It cannot be read ({cause}).', { cause: message });
}

/** Stops just past the limit, so that an endless stream is refused like any list that is too large. */
async function bytesOf(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk);
      size += chunk.length;
      if (!checkInputSize(chunks[0] ?? '', size).ok) break;
    }
  } catch (error) {
    throw new BadInput(`${file || '""'}: ${causeOf(error as NodeJS.ErrnoException)}`);
  }
  return Buffer.concat(chunks);
}

/** Reads a file, or standard input for `-`, and prints the reader's notes. */
export async function readListFile(
  file: string,
  settings: ListSettings,
  print = printMessage,
): Promise<WordList & { bytes: Uint8Array }> {
  if (settings.lang !== undefined) unwrap(parseLanguage(settings.lang));
  if ((settings.startRow ?? 1) < 1) throw new BadInput(t('Rows count from 1. Give --start-row 1 or more.'));
  if (file === '-' && process.stdin.isTTY) printMessage(t('Type or paste the list, then press Ctrl+D.'));
  const bytes = await bytesOf(file);
  const list = await readList(bytes, settings);
  if (!list.ok) throw new BadInput(`${file === '-' ? t('Standard input') : file}: ${withRemedy(list)}`);
  if (list.value.media) addOwnMedia(list.value.media);
  for (const note of list.value.notes) print(withRemedy(note));
  return { ...list.value, bytes };
}

/** Prints the first `limit` of the lines that gave no entry. */
export function printSkipped({ skipped }: WordList, limit = skipped.length, print = printMessage): void {
  const lines = skipped.slice(0, limit).map((line) => localize(describeSkipped(line)));
  const count = skipped.length - lines.length;
  if (count > 0) {
    lines.push(
      t(
        'Skipped {count, plural, one {# more line} other {# more lines}}. "parlour words FILE" lists them all.',
        { count },
      ),
    );
  }
  if (lines.length > 0) print(lines.join('\n'));
}

/** A list in another alphabet needs its keys. One in a script without keys may still have some English words to play. */
function languageOfKeys(entries: readonly Entry[], print: typeof printMessage): string | undefined {
  const lang = languageOfScript(entries);
  if (!lang || !spellingOf(lang)) return undefined;
  const note = msg('The language was taken to be "{lang}", from the letters of the words.', { lang });
  print(withRemedy({ ...note, setting: 'lang' }));
  return lang;
}

/** The entries and language for a game. With a card's ID, they are the ones that the card was printed from. */
export async function readGameList(
  file: string,
  settings: ListSettings,
  cardId: string | undefined,
  print: typeof printMessage,
): Promise<{ entries: Entry[]; lang: string | undefined }> {
  const list = await readListFile(file, settings, print);
  printSkipped(list, MAX_REPORTED, print);
  const lang = settings.lang ?? list.lang ?? languageOfKeys(list.entries, print);
  if (cardId === undefined || matchesCard(cardId, list.entries)) return { entries: list.entries, lang };
  const printed = (await readLegacyEntries(list.bytes, settings)).find((entries) =>
    matchesCard(cardId, entries),
  );
  if (printed) print(t('That card was printed by an earlier Parlour, so the list was read as it was then.'));
  return { entries: printed ?? list.entries, lang };
}
