import { patternTitle } from '../../../games/bingo/patterns.ts';
import { formatList } from '../../../i18n/format.ts';
import { localize, t } from '../../../i18n/messages.ts';
import { gameTitle } from '../../../play/bingo/programme/labels.ts';
import { gameNumber, type Programme } from '../../../play/bingo/programme/programme.ts';
import { formatMinutes, type Timetable } from '../../../play/bingo/programme/timetable.ts';
import { describeCards, programmeName } from '../../../play/bingo/programme/wording.ts';
import type { PlayedGame } from '../../../play/bingo/progress.ts';
import { isRtlInterface } from '../../../print/direction.ts';
import type { Report } from '../../../print/report.ts';

/** The direction mark makes a list of bare numbers run right to left too. */
const ARABIC_SEPARATOR = '\u060C\u200F ';

function describeRunningTime({ minutes }: Timetable, { expectedCards, secondsPerCall }: Programme): string {
  return t(
    'About {time}, with {cards, plural, one {# player} other {# players}} and {seconds, plural, one {# second} other {# seconds}} for each call.',
    { time: formatMinutes(minutes), cards: expectedCards, seconds: secondsPerCall },
  );
}

export function runningOrderReport(programme: Programme, timetable: Timetable): Report {
  const sections = programme.items.map((item, index) => {
    const { start = 0, minutes = 0 } = timetable.slots[index] ?? {};
    const timing = start === 0 ? [] : [t('after {time}', { time: formatMinutes(start) })];
    const headed = (...parts: string[]) => [...parts, formatMinutes(minutes), ...timing].join(' · ');
    if (item.kind === 'interval') return { heading: headed(t('Interval')) };
    return {
      heading: headed(gameTitle(gameNumber(programme, item), item.colour), describeCards(item)),
      colour: item.colour,
      columns: [t('Play for'), t('Prize'), t('Sponsor'), t('Winner')],
      rows: item.prizes.map(({ pattern, description, sponsor }) => [
        localize(patternTitle(pattern)),
        description,
        sponsor,
        '',
      ]),
    };
  });
  return {
    title: programmeName(programme),
    logo: programme.logo,
    note: describeRunningTime(timetable, programme),
    sections,
  };
}

export function recordReport(
  games: readonly PlayedGame[],
  programme: Programme | undefined,
  date: string,
): Report {
  const sections = games.map(({ game, colour, called, awards }) => ({
    heading: gameTitle(game, colour),
    ...(colour && { colour }),
    columns: [t('Play for'), t('Prize'), t('Sponsor'), t('Winner'), t('Card'), t('Call', {}, 'noun')],
    widths: [3, 3, 3, 3, 1.5, 1],
    rows: awards.map(({ pattern, description = '', sponsor = '', name, winners }) => [
      localize(patternTitle(pattern)),
      description,
      sponsor,
      name,
      formatList(winners.map(({ card }) => card)),
      String(winners[0]?.call ?? ''),
    ]),
    text:
      called.length > 0
        ? t('{count, plural, one {# call} other {# calls}}, in order: {calls}', {
            count: called.length,
            calls: called.join(isRtlInterface() ? ARABIC_SEPARATOR : ', '),
          })
        : '',
  }));
  return {
    title: programmeName({ name: programme?.name ?? '' }),
    logo: programme?.logo,
    note: date,
    sections,
  };
}
