import { useState } from 'preact/hooks';
import { formatNumber } from '../../i18n/format.ts';
import { regionalLocale } from '../../i18n/locale.ts';
import { t } from '../../i18n/messages.ts';
import { dayNumber, localDate } from '../../play/daily/calendar.ts';
import { addMonths, monthGrid } from '../../play/daily/month.ts';
import {
  type DailyPuzzle,
  dailyFinish,
  dailyPuzzlesWith,
  dailyStatus,
  dailyTitle,
  isOfPuzzle,
} from '../../play/daily/puzzles.ts';
import type { GameResult } from '../../play/statistics/results.ts';
import type { PageProps } from '../address.ts';
import { results } from '../progress/results.ts';
import { Button } from '../ui/button.tsx';
import { Select } from '../ui/fields.tsx';
import { Icon, LineDrawing } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { DailyFigures } from './daily-figures.tsx';
import { calendarHash, dailyHash } from './daily-hash.ts';
import { useNow } from './use-now.ts';
import './daily.css';

/** From Monday to Sunday. */
const A_WEEK = monthGrid('2024-01').dates.slice(0, 7);
const MAX_WEEKDAY_LENGTH = 5;

function dateFormatter(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const format = new Intl.DateTimeFormat(regionalLocale(), {
    ...options,
    calendar: 'gregory',
    timeZone: 'UTC',
  });
  return (date) => format.format(new Date(date));
}

/** Arabic has no short names for the days, and its full ones do not fit seven across a phone. */
function weekdayFormatter(): (date: string) => string {
  const short = dateFormatter({ weekday: 'short' });
  return A_WEEK.every((date) => short(date).length <= MAX_WEEKDAY_LENGTH)
    ? short
    : dateFormatter({ weekday: 'narrow' });
}

/** The word of another language is offered once it has been played, or where the address asks for it. */
function puzzlesOffered(query: URLSearchParams): DailyPuzzle[] {
  const played = results.get().filter(({ game, daily, late }) => game === 'hangman' && (daily ?? late));
  return dailyPuzzlesWith([query.get('lang') ?? '', ...played.map(({ lang = 'en' }) => lang)]);
}

function choiceIn(query: URLSearchParams, puzzles: readonly DailyPuzzle[], thisMonth: string) {
  const asked = { game: query.get('game') ?? '', variant: query.get('variant') ?? undefined };
  const month = query.get('month') ?? '';
  const ofGame = puzzles.filter((puzzle) => isOfPuzzle(puzzle, asked));
  return {
    puzzle: ofGame.find(({ lang }) => lang === query.get('lang')) ?? ofGame[0] ?? (puzzles[0] as DailyPuzzle),
    month: dayNumber(`${month}-01`) !== undefined && month < thisMonth ? month : thisMonth,
  };
}

export default function DailyPage({ address }: PageProps) {
  const now = useNow();
  const today = localDate(now);
  const thisMonth = today.slice(0, 7);
  const [puzzles] = useState(() => puzzlesOffered(address.query));
  const [{ puzzle, month }, setChoice] = useState(() => choiceIn(address.query, puzzles, thisMonth));
  const saved = useValue(results);
  const [monthName] = useState(() => dateFormatter({ month: 'long', year: 'numeric' }));

  function choose(chosen: DailyPuzzle, step = 0) {
    const next = { puzzle: chosen, month: addMonths(month, step) };
    setChoice(next);
    // Back from a puzzle, and a reload, return to the same month.
    history.replaceState(null, '', calendarHash(next.puzzle, next.month));
  }
  const pager = (step: number, label: string, path: string, disabled: boolean) => (
    <Button repeatable disabled={disabled} onClick={() => choose(puzzle, step)}>
      <LineDrawing path={path} />
      <span class="visually-hidden">{label}</span>
    </Button>
  );

  return (
    <Page title={t('Daily puzzles')} accent={puzzle.game}>
      <div class="daily-calendar stack">
        <Select
          label={t('Puzzle')}
          value={puzzles.indexOf(puzzle)}
          options={puzzles.map((option, index) => [index, dailyTitle(option)] as const)}
          onChange={(index) => choose(puzzles[index] ?? puzzle)}
        />
        <DailyFigures finish={dailyFinish(saved, puzzle, now)} />
        <div class="month-pager">
          {pager(-1, t('Previous month'), 'M15 5l-7 7 7 7', month === '0001-01')}
          <h2 aria-live="polite">{monthName(`${month}-01`)}</h2>
          {pager(1, t('Next month'), 'M9 5l7 7-7 7', month >= thisMonth)}
        </div>
        <Month {...{ puzzle, month, today, saved }} />
        <p class="note">
          {t('Open any earlier day. Only a puzzle that is won on its own day counts for the streak.')}{' '}
          {puzzle.variant && t('Logic puzzles get harder from Monday to Sunday.')}
        </p>
      </div>
    </Page>
  );
}

interface MonthProps {
  readonly puzzle: DailyPuzzle;
  readonly month: string;
  readonly today: string;
  readonly saved: readonly GameResult[];
}

function Month({ puzzle, month, today, saved }: MonthProps) {
  const { offset, dates } = monthGrid(month);
  const [weekday] = useState(weekdayFormatter);
  const [fullDate] = useState(() => dateFormatter({ dateStyle: 'full' }));
  function label(date: string, status: GameResult['status'] | undefined): string {
    const day = fullDate(date);
    if (!status) return day;
    return status === 'won' ? t('{day}, won', { day }) : t('{day}, lost', { day });
  }
  return (
    <div class="month-days">
      {A_WEEK.map((date) => (
        <small key={date} aria-hidden="true">
          {weekday(date)}
        </small>
      ))}
      {dates.map((date, index) => {
        const style = index === 0 ? { gridColumnStart: offset + 1 } : undefined;
        const status = dailyStatus(saved, puzzle, date);
        return date > today ? (
          <span key={date} style={style} aria-hidden="true">
            {formatNumber(index + 1)}
          </span>
        ) : (
          <a
            key={date}
            style={style}
            href={dailyHash(puzzle, date)}
            data-status={status}
            aria-label={label(date, status)}
            aria-current={date === today && 'date'}
          >
            {formatNumber(index + 1)}
            {status && <Icon name={status === 'won' ? 'tick' : 'close'} />}
          </a>
        );
      })}
    </div>
  );
}
