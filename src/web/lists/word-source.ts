import * as v from 'valibot';
import { ok, type Result } from '../../core/result.ts';
import { LOCAL_PACKS } from '../../words/default-pack.ts';
import type { Entry } from '../../words/entry.ts';
import { entriesOf, LEVELS, type Level } from '../../words/pack-file.ts';

export const wordSourceSchema = v.union([
  v.object({ pack: v.string(), level: v.optional(v.picklist(LEVELS)) }),
  v.object({ list: v.string() }),
]);

/** A built-in pack by name, or one of the user's lists by id. */
export type WordSource = v.InferOutput<typeof wordSourceSchema>;

/** The words that an address asks for: `?list=ID`, or `?pack=NAME` with or without `&level=`. */
export function sourceInQuery(query: URLSearchParams): WordSource | undefined {
  const [list, pack] = [query.get('list'), query.get('pack')];
  if (list !== null) return { list };
  // `loadPack` refuses a level that it does not know.
  return pack === null ? undefined : { pack, level: (query.get('level') ?? undefined) as Level | undefined };
}

/** Gives the `words` and `lang` options of a game. With a card's ID, the words are those that it was printed from. */
export async function loadWords(
  source: WordSource,
  cardId?: string,
): Promise<Result<{ words: Entry[]; lang: string }>> {
  if ('pack' in source) {
    // A first game needs only its default pack. The table of all packs also words the refusals.
    const [, lang, load] = LOCAL_PACKS.find(([name]) => name === source.pack && !source.level) ?? [];
    const file = await load?.().catch(() => undefined);
    if (file && lang) return ok({ words: entriesOf(file.default), lang });
    return (await import('../../words/packs.ts')).loadPack(source.pack, source.level);
  }
  const { loadList } = await import('./list-store.ts');
  const list = await loadList(source.list);
  if (!list.ok) return list;
  const { entries, lang, legacyReadings } = list.value;
  if (!cardId || !legacyReadings) return ok({ words: entries, lang });
  const { matchesCard } = await import('../../games/bingo/series.ts');
  return ok({
    words: [entries, ...legacyReadings].find((words) => matchesCard(cardId, words)) ?? entries,
    lang,
  });
}

export function isOwnList(source: WordSource | undefined): source is Extract<WordSource, { list: string }> {
  return source !== undefined && 'list' in source;
}
