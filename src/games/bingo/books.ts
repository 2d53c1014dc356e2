import { type Series, seriesOf } from './series.ts';

// Book n holds card n of each game's series. The games share a key, so any one ID brings back all the books.

/** The series of the same cards in another game of their books. `game` runs from 1 to `MAX_GAMES`. */
export function seriesOfGame(series: Series, game: number): Series {
  return game === series.game ? series : seriesOf(series.format, series.key, game, series.entries);
}
