import { t } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { DAILY_PUZZLES, dailyStatus, dailyTitle } from '../../play/daily/puzzles.ts';
import { hashFor } from '../address.ts';
import { dailyHash } from '../daily/daily-hash.ts';
import { useNow } from '../daily/use-now.ts';
import { results } from '../progress/results.ts';
import { Icon } from '../ui/icon.tsx';
import { useValue } from '../ui/subscriptions.ts';

export function DailyLinks() {
  // An installed app may stay on this page overnight.
  const today = localDate(useNow());
  const played = useValue(results);
  return (
    <div class="dailies">
      {DAILY_PUZZLES.map((puzzle) => {
        const status = dailyStatus(played, puzzle, today);
        const title = dailyTitle(puzzle);
        return (
          <a key={title} class="button" href={dailyHash(puzzle)} data-accent={puzzle.game}>
            {status === 'won' && <Icon name="tick" />}
            <span class="visually-hidden">{t('Daily {game}', { game: title })}</span>
            <span aria-hidden="true">{title}</span>{' '}
            {status && (
              <span class="note">
                {status === 'won' ? t('won', {}, 'daily puzzle') : t('lost', {}, 'daily puzzle')}
              </span>
            )}
          </a>
        );
      })}
      <a class="button" href={hashFor('daily')}>
        {t('Calendar')}
      </a>
    </div>
  );
}
