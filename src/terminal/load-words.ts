import { counted } from '../core/text.ts';
import { validate } from '../core/validate.ts';
import type { GameId } from '../games/catalogue.ts';
import { GAMES, PLAYABLE_FILTERS } from '../games/games.ts';
import { withPack } from '../games/with-pack.ts';
import { describeUnusable, type FilteredEntries } from '../games/word-options.ts';
import { t } from '../i18n/messages.ts';
import { entriesSchema } from '../words/entry-schema.ts';
import { BadInput, unwrap } from './failure.ts';
import type { ListFlags } from './flags/list-flags.ts';
import { printMessage } from './output.ts';

const MOST_TOLD = 10;

/**
 * Turns a game's flags into its options: the list flags become `words` and `lang`, and the others pass
 * through. Whatever is left out of the user's list is told on standard error.
 */
export async function loadWords(
  game: GameId,
  flags: ListFlags,
  say = printMessage,
): Promise<Record<string, unknown>> {
  const { words: file, wordColumn, clueColumn, separator, encoding, sheet, header, ...options } = flags;
  const reading = { wordColumn, clueColumn, separator, encoding, sheet, header };
  if (file === undefined) {
    const [stray] = Object.entries(reading).find(([, value]) => value !== undefined) ?? [];
    if (stray === undefined) return unwrap(await withPack(game, options));
    const name = stray.replace('Column', '-column');
    throw new BadInput(`--${name} says how to read a list. Give the list too, with --words FILE.`);
  }
  if (options.pack !== undefined || options.level !== undefined) {
    throw new BadInput(
      'Choose your own list with --words, or a built-in one with --pack and --level, not both.',
    );
  }
  const { readListFile, tellSkipped } = await import('./read-list-file.ts');
  const list = await readListFile(file, { ...reading, lang: options.lang }, say);
  tellSkipped(list, MOST_TOLD, say);
  const lang = options.lang ?? list.lang;
  // Once checked, the list is not gone through again for each word that is dealt.
  const words = unwrap(validate(entriesSchema, list.entries, 'bad-option'));
  const loaded = { ...options, words, ...(lang !== undefined && { lang }) };
  tellUnusable(filterWords(game, loaded), say);
  return loaded;
}

/** Which of `options.words` the game can use, for a game that deals them one at a time. */
export function filterWords<Id extends GameId>(
  game: Id,
  options: Record<string, unknown>,
): FilteredEntries | undefined {
  const sifter = PLAYABLE_FILTERS[game];
  return sifter && options.words ? unwrap(sifter(unwrap(GAMES[game].parseOptions(options)))) : undefined;
}

function tellUnusable(sifted: FilteredEntries | undefined, say: typeof printMessage): void {
  // With nothing usable, the game's own refusal says why.
  if (!sifted?.usable.length) return;
  const { unusable } = sifted;
  for (const word of unusable.slice(0, MOST_TOLD))
    say(t('Left out: {reason}', { reason: describeUnusable(word) }));
  const rest = unusable.length - MOST_TOLD;
  if (rest > 0) say(`Left out ${counted(rest, 'more word')} that this game cannot use.`);
}
