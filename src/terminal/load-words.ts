import { validate } from '../core/validate.ts';
import type { GameId } from '../games/catalogue.ts';
import { type OptionsOf, PLAYABLE_FILTERS } from '../games/games.ts';
import { withPack } from '../games/with-pack.ts';
import { describeUnusable, type FilteredEntries } from '../games/word-options.ts';
import { t } from '../i18n/messages.ts';
import { entriesSchema } from '../words/entry-schema.ts';
import { BadInput, unwrap } from './failure.ts';
import { flagName } from './flags/flag.ts';
import type { ListFlags } from './flags/list-flags.ts';
import { printMessage } from './output.ts';
import { loadVariantsFor, rulesOf } from './play/rules.ts';

const MAX_REPORTED = 10;

/** The flags that name a bingo card or its series. */
interface CardFlags {
  readonly series?: unknown;
  readonly card?: unknown;
}

/**
 * Turns a game's flags into its options: the list flags become `words` and `lang`, and the others pass
 * through. Whatever is left out of the user's list is reported on standard error.
 */
export async function loadWords(
  game: GameId,
  { pictures, ...flags }: ListFlags & CardFlags,
  print = printMessage,
): Promise<Record<string, unknown>> {
  const options = await loadList(game, flags, print);
  if (!pictures) return options;
  const { addPicturesToOptions } = await import('./add-pictures.ts');
  return addPicturesToOptions(options, print);
}

async function loadList(
  game: GameId,
  flags: ListFlags & CardFlags,
  print: typeof printMessage,
): Promise<Record<string, unknown>> {
  await loadVariantsFor(flags);
  const {
    words: file,
    startRow,
    wordColumn,
    clueColumn,
    separator,
    encoding,
    sheet,
    header,
    ...options
  } = flags;
  const settings = { startRow, wordColumn, clueColumn, separator, encoding, sheet, header };
  if (file === undefined) {
    const [stray] = Object.entries(settings).find(([, value]) => value !== undefined) ?? [];
    if (stray === undefined) return unwrap(await withPack(game, options));
    const flag = `--${flagName(stray)}`;
    throw new BadInput(t('{flag} says how to read a list. Give the list too, with --words FILE.', { flag }));
  }
  if (options.pack !== undefined || options.level !== undefined) {
    throw new BadInput(
      t('Choose your own list with --words, or a built-in one with --pack and --level, not both.'),
    );
  }
  const { readGameList } = await import('./read-list-file.ts');
  const cardId = [options.series, options.card].flat().find((id) => typeof id === 'string');
  const { entries, lang } = await readGameList(file, { ...settings, lang: options.lang }, cardId, print);
  // A validated list is not filtered again for each word that is dealt.
  const words = unwrap(validate(entriesSchema, entries, 'bad-option'));
  const loaded = { ...options, words, ...(lang !== undefined && { lang }) };
  printUnusable(filterWords(game, loaded), print);
  return loaded;
}

/** Which of `options.words` the game can use, for a game that deals them one at a time. */
function filterWords<Id extends GameId>(
  game: Id,
  options: Record<string, unknown>,
): FilteredEntries | undefined {
  const filter = PLAYABLE_FILTERS[game];
  return filter && options.words
    ? unwrap(filter(unwrap(rulesOf(game).parseOptions(options)) as OptionsOf<Id>))
    : undefined;
}

function printUnusable(filtered: FilteredEntries | undefined, print: typeof printMessage): void {
  // With nothing usable, the game's own refusal says why.
  if (!filtered?.usable.length) return;
  for (const word of filtered.unusable.slice(0, MAX_REPORTED)) {
    print(t('Left out: {reason}', { reason: describeUnusable(word) }));
  }
  const count = filtered.unusable.length - MAX_REPORTED;
  if (count > 0) {
    print(
      t('Left out {count, plural, one {# more word} other {# more words}} that this game cannot use.', {
        count,
      }),
    );
  }
}
