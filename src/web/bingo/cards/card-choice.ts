import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { freshSeed } from '../../../core/random.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { parseCardId } from '../../../games/bingo/card-id.ts';
import { BALL_COUNTS, checkCallable, WORD_CARD_SIZES } from '../../../games/bingo/format.ts';
import { seriesFor } from '../../../games/bingo/puzzle.ts';
import type { Series, SeriesOptions } from '../../../games/bingo/series.ts';
import { localPack } from '../../../words/default-pack.ts';
import type { Entry } from '../../../words/entry.ts';
import { loadWords, wordSourceSchema } from '../../lists/word-source.ts';
import { LOAD_FAILED, useLoaded } from '../../ui/loaded.tsx';
import { withCurrentClues } from './current-clues.ts';
import { findPrinted, type PrintedSeries } from './printed.ts';

export const cardChoiceSchema = v.object({
  /** New cards, some printed on this device, or those that a typed ID belongs to. */
  source: v.picklist(['new', 'printed', 'id']),
  id: v.string(),
  kind: v.picklist([...BALL_COUNTS, 'words']),
  words: wordSourceSchema,
  size: v.optional(v.picklist(WORD_CARD_SIZES)),
  free: v.optional(v.boolean()),
});

export type CardChoice = v.InferOutput<typeof cardChoiceSchema>;

export const NEW_CARDS: CardChoice = { source: 'new', id: '', kind: 75, words: { pack: localPack() } };

/** The cards that an ID in an address belongs to. */
export function choiceOfId(id: string): CardChoice {
  const parsed = parseCardId(id);
  const printed = parsed.ok && parsed.value.game === 1 ? findPrinted(id) : undefined;
  return { ...NEW_CARDS, source: printed ? 'printed' : 'id', id: printed?.id ?? id };
}

interface List {
  readonly words?: readonly Entry[] | undefined;
  readonly lang?: string | undefined;
}

export interface ChosenCards {
  readonly series: Series;
  /** The options that deal a game on these cards. */
  readonly options: List & { readonly series: string };
}

export function needsList({ source, kind, id }: CardChoice): boolean {
  if (source === 'new') return kind === 'words';
  const parsed = parseCardId(id);
  return source === 'id' && parsed.ok && 'size' in parsed.value.kind && !findPrinted(id);
}

/** Nothing while the words are loading, or before an ID has been typed. */
export function useChosenCards(choice: CardChoice): Result<ChosenCards> | undefined {
  const printed = choice.source === 'new' ? undefined : findPrinted(choice.id);
  const wanted = needsList(choice)
    ? JSON.stringify([choice.words, choice.id])
    : printed?.words
      ? printed.id
      : '';
  const loaded = useLoaded(
    async () => (wanted ? { wanted, list: await loadList(choice, printed) } : undefined),
    [wanted],
  );
  const seed = useMemo(freshSeed, [choice.source]);
  return useMemo(() => {
    if (loaded.value?.wanted === wanted) {
      const { list } = loaded.value;
      return list.ok ? cardsOf(choice, seed, list.value) : list;
    }
    // The saved copy of printed words serves until their current clues have loaded.
    if (!needsList(choice)) return cardsOf(choice, seed, printed ?? {});
    return loaded.failed ? refuse('not-loaded', LOAD_FAILED) : undefined;
  }, [JSON.stringify(choice), loaded.value, loaded.failed]);
}

async function loadList(choice: CardChoice, printed: PrintedSeries | undefined): Promise<Result<List>> {
  return printed?.words
    ? ok({ words: await withCurrentClues(printed.words, printed.source), lang: printed.lang })
    : loadWords(choice.words, choice.source === 'new' ? undefined : choice.id);
}

function cardsOf(choice: CardChoice, seed: string, { words, lang }: List): Result<ChosenCards> | undefined {
  if (choice.source !== 'new' && choice.id.trim() === '') return undefined;
  const callable = checkCallable(words?.length ?? 0);
  if (!callable.ok) return callable;
  const series = seriesFor({ ...seriesOptionsOf(choice), words }, seed);
  if (!series.ok) return series;
  return ok({ series: series.value, options: { series: series.value.card(1).id ?? '', words, lang } });
}

function seriesOptionsOf({ source, id, kind, size, free }: CardChoice): SeriesOptions {
  if (source !== 'new') return { series: id };
  return kind === 'words' ? { size, free } : { balls: kind };
}
