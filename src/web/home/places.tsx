import { GAME_IDS } from '../../games/catalogue.ts';
import { VARIANTS, variantSummary } from '../../games/variants.ts';
import { t } from '../../i18n/messages.ts';
import { variantTitle } from '../../play/variant-title.ts';
import { hashFor } from '../address.ts';
import { LineDrawing } from '../ui/icon.tsx';

type Place = readonly [hash: string, title: string, detail: string, icon: string];

const ICONS = {
  computer: 'M5 8h14v11H5zM12 8V4M9 12v1m6-1v1M10 16h4',
  screen: 'M3 4h18v12H3zM8 20h8m-4-4v4',
  phone: 'M7 3h10v18H7zM11 18h2',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  speaker: 'M4 10v4h4l6 5V5l-6 5zM18 9a4 4 0 0 1 0 6',
  printer: 'M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z',
  chart: 'M5 20v-8m7 8V4m7 16V9',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  book: 'M5 3h14v18H5zM9 12l2 2 4-5',
  bag: 'M4 8h16v12H4zM9 8V4h6v4M4 13h16',
  calendar: 'M4 6h16v14H4zM4 11h16M8 3v5m8-5v5',
  music: 'M9 18V6l10-2v12M6.5 15.5a2.5 2.5 0 1 0 .01 0M16.5 13.5a2.5 2.5 0 1 0 .01 0',
  logic: 'M4 4h16v16H4zM12 4v16M4 12h16',
  adversary: 'M4 8h14l-3-3M20 16H6l3 3',
};

export const playPlaces = (): Place[] => [
  [hashFor('join'), t('Join a room'), t('With the code on the big screen'), ICONS.phone],
  [hashFor('homework'), t('My homework'), t('Continue, or open a file from your teacher'), ICONS.bag],
  [
    hashFor('progress'),
    t('Statistics and settings'),
    t('Streaks, sounds, and moving to a new device'),
    ICONS.chart,
  ],
];

export const morePlaces = (): Place[] => [
  ...(['logic', 'adversary'] as const).flatMap((variant) =>
    GAME_IDS.filter((id) => VARIANTS[id].includes(variant)).map(
      (id): Place => [
        hashFor(id, { variant }),
        variantTitle(id, variant),
        variantSummary(variant),
        ICONS[variant],
      ],
    ),
  ),
  [hashFor('guess'), t('The computer guesses'), t('You think of the word or the code'), ICONS.computer],
];

export const teachPlaces = (): Place[] => [
  [hashFor('lists'), t('My word lists'), t('Paste this week’s words, in any language'), ICONS.list],
  [hashFor('classes/new'), t('Set homework'), t('A link for your class, marked for you'), ICONS.pencil],
  [hashFor('host'), t('Host a room'), t('A class race, or each at their own pace'), ICONS.screen],
  [hashFor('classes'), t('Mark book'), t('Who has learnt what, week by week'), ICONS.book],
];

export const bingoPlaces = (): Place[] => [
  [hashFor('programmes'), t('Plan an evening'), t('Games, prizes and books of cards'), ICONS.calendar],
  [hashFor('caller'), t('Call a bingo night'), t('Big screen, spoken calls, claims checked'), ICONS.speaker],
  [hashFor('cards'), t('Print bingo cards'), t('Numbers or words, as many as you like'), ICONS.printer],
  [hashFor('music'), t('Music bingo'), t('Play clips from your own songs'), ICONS.music],
];

export function Places({ places }: { places: readonly Place[] }) {
  return (
    <div class="places">
      {places.map(([hash, title, detail, icon]) => (
        <a key={hash} href={hash}>
          <LineDrawing path={icon} />
          <span>
            <b>{title}</b> <span class="note">{detail}</span>
          </span>
        </a>
      ))}
    </div>
  );
}
