import { t, tParts } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { scrolling } from '../../ui/scrolling.ts';
import { useValue } from '../../ui/subscriptions.ts';
import { ActionButton } from '../action-button.tsx';
import { Invitation } from './invitation.tsx';
import { describeMatch, repeatWarning } from './match-text.ts';
import type { ScreenProps } from './screen.ts';
import { TeamLists } from './team-lists.tsx';
import { uploadProgress } from './upload-media.ts';

const MAX_NAMES = 40;

export function Lobby(props: ScreenProps) {
  const { host, open } = props;
  const { players, room } = host;
  // The latest come first, so that whoever has just joined sees their name.
  const shown = players.slice(-MAX_NAMES).reverse();
  const upload = useValue(uploadProgress);
  const warning = repeatWarning(room.match.rounds, room.deck?.size);
  return (
    <div class="room-screen room-lobby">
      <Invitation {...props} />
      <section class="room-arrivals" {...scrolling(t('Who has joined'))}>
        <div class="room-heading">
          <h2>
            {t('{count, plural, =0 {Waiting for players…} one {# player} other {# players}}', {
              count: players.length,
            })}
          </h2>
          <p class="soft">{describeMatch(room)}</p>
        </div>
        {upload && (
          <p role="status">
            {t('Sending your pictures and recordings: {done, number} of {total, number}…', {
              done: upload.done,
              total: upload.total,
            })}
          </p>
        )}
        {warning && <p class="room-warning">{warning}</p>}
        {room.teams ? (
          <TeamLists host={host} count={room.teams.count} />
        ) : (
          <ul class={shown.length > MAX_NAMES / 3 ? 'room-names crowded' : 'room-names'}>
            {shown.map(({ seat, name, here }) => (
              <li key={seat} class={here ? '' : 'away'}>
                {here ? <bdi>{name}</bdi> : tParts('{name} (away)', { name: <bdi>{name}</bdi> })}
              </li>
            ))}
            {players.length > shown.length && (
              <li class="away">{t('and {count, number} more', { count: players.length - shown.length })}</li>
            )}
          </ul>
        )}
      </section>
      <div class="room-controls">
        <ActionButton
          look="primary large"
          disabled={!!upload || (players.length === 0 && !room.hall?.paper && !room.paced)}
          send={() => host.start()}
        >
          {t('Start')}
        </ActionButton>
        {room.teams && <ActionButton send={() => host.shuffleTeams()}>{t('Shuffle the teams')}</ActionButton>}
        <Button onClick={() => open('change')}>{t('Change the game')}</Button>
      </div>
    </div>
  );
}
