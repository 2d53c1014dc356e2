import type { Command } from 'commander';
import { formatNumber } from '../../i18n/format.ts';
import { currentLocale } from '../../i18n/locale.ts';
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
  const { PACKS, loadPack, packsFor } = await import('../../words/packs.ts');
  const { ALL_PICTURE_PACKS, picturePacksFor } = await import('../../words/picture-packs.ts');
  const { alignRight, beside } = await import('../display/layout.ts');
  const locale = currentLocale();
  const listed = json ? [...PACKS, ...ALL_PICTURE_PACKS] : [...packsFor(locale), ...picturePacksFor(locale)];
  const packs = await Promise.all(
    listed.map(async (pack) => ({
      ...pack,
      words: unwrap(await loadPack(pack.name)).words.length,
    })),
  );
  if (json) return writeLines(packs.map((pack) => jsonLine({ ...pack, title: pack.title.message })));
  await writeLines(
    beside([
      [t('Pack'), ...packs.map(({ name }) => name)],
      [t('Language'), ...packs.map(({ lang }) => lang)],
      alignRight([t('Words'), ...packs.map(({ words }) => formatNumber(words))]),
      [t('Title'), ...packs.map(({ title }) => localize(title))],
    ]),
  );
  printMessage(
    `\n${t('The packs are model-written. Play one like this: parlour hangman --pack animals --level easy')}`,
  );
}
