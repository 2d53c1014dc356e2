import * as v from 'valibot';
import { matchesCard } from '../../../games/bingo/series.ts';
import { withDetailsFrom } from '../../../play/bingo/clues.ts';
import { cardsOfGame, withCards } from '../../../play/bingo/programme/editing.ts';
import type { PlannedGame, Programme } from '../../../play/bingo/programme/programme.ts';
import { loadWords, type WordSource, wordSourceSchema } from '../../lists/word-source.ts';

export function sourceOf(game: PlannedGame | undefined): WordSource | undefined {
  return v.is(wordSourceSchema, game?.source) ? game.source : undefined;
}

/** Takes edits to the games' lists. Once books are printed the words are fixed, and only their details follow. */
export async function withCurrentLists(programme: Programme): Promise<Programme> {
  async function refresh(game: PlannedGame): Promise<PlannedGame> {
    const source = sourceOf(game);
    const list = source && (await loadWords(source));
    if (!game.words || !list?.ok) return game;
    if (programme.books || matchesCard(game.series, list.value.words))
      return { ...game, words: withDetailsFrom(game.words, list.value.words).entries };
    const dealt = withCards(game, { ...cardsOfGame(game), ...list.value });
    return dealt.ok ? dealt.value : game;
  }
  const items = await Promise.all(
    programme.items.map((item) => (item.kind === 'game' ? refresh(item) : item)),
  );
  return { ...programme, items };
}
