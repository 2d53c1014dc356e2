import { seriesOfGame } from '../../../games/bingo/books.ts';
import { openSeries, type Series, type SeriesOptions } from '../../../games/bingo/series.ts';
import { findPrinted } from '../cards/printed.ts';

/** The cards that follow these in their books, if this device printed the books and they have another game. */
export function nextCardsInBooks({
  series,
  words,
}: Pick<SeriesOptions, 'series' | 'words'>): Series | undefined {
  const opened = series === undefined ? undefined : openSeries({ series, words }, 0);
  if (!opened?.ok) return undefined;
  const { games = 1 } = findPrinted(seriesOfGame(opened.value, 1).card(1).id ?? '') ?? {};
  return opened.value.game < games ? seriesOfGame(opened.value, opened.value.game + 1) : undefined;
}
