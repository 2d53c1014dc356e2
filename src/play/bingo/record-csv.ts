import { COLOUR_TABLE, type Colour } from '../../games/bingo/colours.ts';
import { patternTitle } from '../../games/bingo/patterns.ts';
import { withoutIsolates } from '../../i18n/direction.ts';
import { currentLocale } from '../../i18n/locale.ts';
import { localize, t } from '../../i18n/messages.ts';
import { toCsv } from '../../words/write-csv.ts';
import type { PlayedGame } from './progress.ts';

const NO_PRIZE = ['', '', '', '', ''];

/** In English it is the colour's id, which programs read. */
function colourName(colour: Colour | undefined): string {
  if (!colour) return '';
  return currentLocale() === 'en' ? colour : localize(COLOUR_TABLE[colour].name);
}

/** For each game, a row for each call, and then one for each winning card. */
export function recordToCsv(games: readonly PlayedGame[]): string {
  const headings = [
    ...[
      t('Game', {}, 'its number in a bingo evening'),
      t('Colour'),
      t('Event'),
      t('Call', {}, 'noun'),
      t('Ball'),
    ],
    ...[t('Pattern'), t('Prize'), t('Sponsor'), t('Card'), t('Winner')],
  ];
  const [callEvent, winEvent] = [t('call', {}, 'event'), t('win', {}, 'event')];
  const rows = games.flatMap(({ game, colour, called, awards }) => [
    ...called.map((ball, index) => [game, colourName(colour), callEvent, index + 1, ball, ...NO_PRIZE]),
    ...awards.flatMap(({ pattern, description = '', sponsor = '', winners, name }) =>
      // A card that the caller checked by eye has no number.
      (winners.length > 0 ? winners : [undefined]).map((win) => [
        ...[game, colourName(colour), winEvent, win?.call ?? '', (win && called[win.call - 1]) ?? ''],
        ...[withoutIsolates(localize(patternTitle(pattern))), description, sponsor, win?.card ?? '', name],
      ]),
    ),
  ]);
  return toCsv([headings, ...rows]);
}
