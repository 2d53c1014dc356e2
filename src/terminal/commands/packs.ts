import type { Command } from 'commander';
import { formatNumber } from '../../i18n/format.ts';
import { localize, t } from '../../i18n/messages.ts';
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
  const { PICTURE_PACKS } = await import('../../words/picture-packs.ts');
  const packs = await Promise.all(
    [...PACKS, ...PICTURE_PACKS].map(async (pack) => ({
      ...pack,
      words: unwrap(await loadPack(pack.name)).words.length,
    })),
  );
  if (json) return writeLines(packs.map((pack) => jsonLine({ ...pack, title: pack.title.message })));
  const row = (name: string, lang: string, words: string, title: string) =>
    `${name.padEnd(19)}${lang.padEnd(8)}${words.padStart(7)}  ${title}`;
  await writeLines([
    row(t('Pack'), t('Language'), t('Words'), t('Title')),
    ...packs.map(({ name, lang, words, title }) => row(name, lang, formatNumber(words), localize(title))),
  ]);
  printMessage(
    `\n${t('The packs are model-written. Play one like this: parlour hangman --pack animals --level easy')}`,
  );
}
