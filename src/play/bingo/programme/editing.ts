import { ok, type Result } from '../../../core/result.ts';
import { parseCardId } from '../../../games/bingo/card-id.ts';
import { COLOURS } from '../../../games/bingo/colours.ts';
import { defaultPrizes, readPattern } from '../../../games/bingo/patterns.ts';
import { seriesFor } from '../../../games/bingo/puzzle.ts';
import { openSeries, type Series, type SeriesOptions } from '../../../games/bingo/series.ts';
import { withoutIsolates } from '../../../i18n/direction.ts';
import { gamesOf, newId, type PlannedGame, type PlannedPrize, type Programme } from './programme.ts';

/** The cards of a game: a format, or a list and where it came from. */
export type GameCards = Pick<SeriesOptions, 'balls' | 'size' | 'free'> &
  Pick<PlannedGame, 'words' | 'lang' | 'source'>;

export function plainPrize(pattern: string): PlannedPrize {
  return { pattern, description: '', sponsor: '' };
}

/** For a game of a checked programme, whose series always opens. */
export function openGame({ series, words }: Pick<PlannedGame, 'series' | 'words'>): Series {
  const opened = openSeries({ series, words }, 0);
  if (!opened.ok) throw new Error(`Unchecked game: ${opened.message}`);
  return opened.value;
}

export function cardsOfGame({ series, words, lang, source }: PlannedGame): GameCards {
  const id = parseCardId(series);
  return { ...(id.ok && id.value.kind), words, lang, source };
}

/** Puts a game on new cards. A prize keeps its description and sponsor, and its pattern if that still fits. */
export function withCards(game: PlannedGame, cards: GameCards): Result<PlannedGame> {
  const series = seriesFor(cards);
  if (!series.ok) return series;
  const { format, entries } = series.value;
  const { words, lang, source } = cards;
  const usual = defaultPrizes(format);
  const prizes = game.prizes.map((prize, index) =>
    readPattern(format, prize.pattern).ok ? prize : { ...prize, pattern: usual[index] ?? 'full' },
  );
  const { callBy } = game;
  return ok({
    ...game,
    series: series.value.card(1).id ?? '',
    words,
    lang,
    source,
    callBy: callBy && entries.some((entry) => entry[callBy]) ? callBy : undefined,
    prizes,
  });
}

/** The same game on cards of its own, because the first game's cards will have been marked. */
function onNewCards(game: PlannedGame): PlannedGame {
  const dealt = withCards(game, cardsOfGame(game));
  if (!dealt.ok) throw new Error(`Unchecked game: ${dealt.message}`);
  return { ...dealt.value, id: newId() };
}

/** A copy of `game` to add to `programme`, in the colour that is least used. */
export function anotherGame(programme: Programme, game: PlannedGame): PlannedGame {
  const uses = (colour: string) => gamesOf(programme).filter((other) => other.colour === colour).length;
  const [colour = game.colour] = COLOURS.toSorted((a, b) => uses(a) - uses(b));
  return { ...onNewCards(game), colour };
}

/** A copy has its own cards, so last week's books cannot win in it. */
export function copyProgramme(programme: Programme, name: string): Programme {
  const items = programme.items.map((item) => (item.kind === 'game' ? onNewCards(item) : item));
  // A translated name may hold isolates, which a stored name may not.
  return { ...programme, id: newId(), name: withoutIsolates(name), books: undefined, items };
}

export function moveItem(programme: Programme, from: number, to: number): Programme {
  const item = programme.items[from];
  if (!item || !programme.items[to]) return programme;
  return { ...programme, items: programme.items.toSpliced(from, 1).toSpliced(to, 0, item) };
}

/** Whether books that were printed for `before` still have the right card, number and colour for each game. */
export function booksStillFit(before: Programme, after: Programme): boolean {
  const printed = gamesOf(before);
  return gamesOf(after).every(
    ({ series, colour }, index) => series === printed[index]?.series && colour === printed[index].colour,
  );
}
