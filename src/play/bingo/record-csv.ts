// i18n-ignore-file: programs read the headings
import { patternTitle } from '../../games/bingo/patterns.ts';
import { toCsv } from '../../words/write-csv.ts';
import type { PlayedGame } from './progress.ts';

const HEADINGS = ['Game', 'Colour', 'Event', 'Call', 'Ball', 'Pattern', 'Prize', 'Sponsor', 'Card', 'Winner'];

/** For each game, a row for each call, and then one for each winning card. */
export function recordToCsv(games: readonly PlayedGame[]): string {
  const rows = games.flatMap(({ game, colour = '', called, awards }) => [
    ...called.map((ball, index) => [game, colour, 'call', index + 1, ball, '', '', '', '', '']),
    ...awards.flatMap(({ pattern, description = '', sponsor = '', winners, name }) =>
      // A card that the caller checked by eye has no number.
      (winners.length > 0 ? winners : [undefined]).map((win) => [
        ...[game, colour, 'win', win?.call ?? '', (win && called[win.call - 1]) ?? ''],
        ...[patternTitle(pattern).message, description, sponsor, win?.card ?? '', name],
      ]),
    ),
  ]);
  return toCsv([HEADINGS, ...rows]);
}
