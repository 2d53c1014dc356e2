import { CATALOGUE } from '../../games/catalogue.ts';
import { localDate } from '../../games/progress/calendar.ts';
import { DAILY_GAMES } from '../../games/progress/daily.ts';
import { results } from '../progress/results.ts';
import { Icon } from '../ui/icon.tsx';
import { useWatched } from '../ui/watched.ts';

export function DailyLinks() {
  const today = localDate(new Date());
  const played = useWatched(results).filter(({ daily }) => daily === today);
  return (
    <div class="dailies">
      {DAILY_GAMES.map((id) => {
        const status = played.find(({ game }) => game === id)?.status;
        return (
          <a key={id} class="button" href={`#/${id}?daily`} data-accent={id}>
            {status === 'won' && <Icon name="tick" />}
            <span class="unseen">Daily </span>
            {CATALOGUE[id].title} {status && <span class="note">{status}</span>}
          </a>
        );
      })}
    </div>
  );
}
