import type { Command } from 'commander';
import { t } from '../../i18n/messages.ts';
import type { ListSettings } from '../../words/import/word-list.ts';
import { addFlags, JSON_FLAG } from '../flags/flag.ts';
import { LANG_FLAG, PICTURES_FLAG, READING_FLAGS } from '../flags/list-flags.ts';
import { jsonLine, printMessage, writeLines } from '../output.ts';

export function addWords(program: Command): void {
  const command = program
    .command('words')
    .description('show how a word list is read')
    .argument('<file>', 'the list, or - for standard input');
  addFlags(command, [LANG_FLAG, PICTURES_FLAG, JSON_FLAG, ...READING_FLAGS]).action(showWords);
}

async function showWords(
  file: string,
  { json, pictures, ...settings }: ListSettings & { json?: true; pictures?: true },
): Promise<void> {
  const { readListFile, printSkipped } = await import('../read-list-file.ts');
  const list = await readListFile(file, settings);
  const { skipped } = list;
  let { entries } = list;
  if (pictures) {
    const { addPictures } = await import('../add-pictures.ts');
    entries = await addPictures(entries, settings.lang ?? list.lang, printMessage);
  }
  if (json) {
    const { skippedToJson } = await import('../../words/import/skipped.ts');
    return writeLines([jsonLine({ entries, skipped: skipped.map(skippedToJson) })]);
  }
  await writeLines(entries.map(({ word, clue }) => (clue ? `${word}\t${clue}` : word)));
  printSkipped(list);
  const clues = entries.filter(({ clue }) => clue).length;
  printMessage(
    t(
      'Read {words, plural, one {# word} other {# words}} and {clues, plural, one {# clue} other {# clues}}.',
      { words: entries.length, clues },
    ),
  );
}
