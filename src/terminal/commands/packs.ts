import type { Command } from 'commander';
import { formatNumber } from '../../i18n/format.ts';
import { unwrap } from '../failure.ts';
import { addFlags, JSON_FLAG } from '../flags/flag.ts';
import { jsonLine, printMessage, writeLines } from '../output.ts';

export function addPacks(program: Command): void {
  addFlags(program.command('packs').description('list the built-in word packs'), [JSON_FLAG]).action(
    listPacks,
  );
}

async function listPacks({ json }: { json?: true }): Promise<void> {
  const { PACKS, loadPack } = await import('../../words/packs.ts');
  const packs = await Promise.all(
    PACKS.map(async (pack) => ({ ...pack, words: unwrap(await loadPack(pack.name)).words.length })),
  );
  if (json) return writeLines(packs.map(jsonLine));
  const row = (name: string, lang: string, words: string, title: string) =>
    `${name.padEnd(10)}${lang.padEnd(8)}${words.padStart(7)}  ${title}`;
  await writeLines([
    row('Pack', 'Language', 'Words', 'Title'),
    ...packs.map(({ name, lang, words, title }) => row(name, lang, formatNumber(words), title)),
  ]);
  printMessage(
    '\nThe packs are model-written. Play one like this: parlour hangman --pack animals --level easy',
  );
}
