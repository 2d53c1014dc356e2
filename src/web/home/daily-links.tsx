import { CATALOGUE } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { DAILY_GAMES } from '../../play/daily/daily.ts';
import { results } from '../progress/results.ts';
import { Icon } from '../ui/icon.tsx';
import { useValue } from '../ui/subscriptions.ts';

export function DailyLinks() {
  const today = localDate(new Date());
  const played = useValue(results).filter(({ daily }) => daily === today);
  return (
    <div class="dailies">
      {DAILY_GAMES.map((id) => {
        const status = played.find(({ game }) => game === id)?.status;
        const title = CATALOGUE[id].title();
        return (
          <a key={id} class="button" href={`#/${id}?daily`} data-accent={id}>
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
    </div>
  );
}
