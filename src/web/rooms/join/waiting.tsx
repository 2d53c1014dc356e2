import { t, tParts } from '../../../i18n/messages.ts';
import { Choice } from '../../ui/fields.tsx';
import { useAction } from '../actions.ts';
import { MODE_TEXT } from '../modes.ts';
import { useScreenFocus } from '../use-screen-focus.ts';
import { TeamBadge } from './on-demand.ts';
import type { SeatProps } from './seat-props.ts';

export function Waiting({ player }: SeatProps) {
  const { room, seat } = player;
  return (
    <div class="room-waiting" ref={useScreenFocus(room.game)} tabIndex={-1}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="12" />
        <path d="M6.5 12.5l4 4 7-8.5" />
      </svg>
      <h2>{tParts('You’re in, {name}', { name: <bdi>{seat.name}</bdi> })}</h2>
      {seat.team && (
        <p>
          <TeamBadge team={seat.team} />
        </p>
      )}
      <p>{MODE_TEXT[room.mode].description()}</p>
      <CardCount player={player} label={t('How many cards?')} />
      <p class="soft">
        {room.phase === 'lobby'
          ? t('Waiting for the host to start.')
          : room.paced
            ? t('This has ended. Ask the host if it will run again.')
            : t('You will play in the next round.')}
        <br />
        {t('{count, plural, one {# player} other {# players}} in room {code}.', {
          count: Math.max(room.players, 1),
          code: room.code,
        })}
      </p>
    </div>
  );
}

/** Drawn only where there is a choice. */
export function CardCount({ player, label }: SeatProps & { label: string }) {
  const [holdCards] = useAction((cards: number) => player.holdCards(cards));
  const maxCards = player.room.hall?.mostCards ?? 1;
  if (maxCards === 1) return null;
  return (
    <Choice
      label={label}
      value={player.seat.wantedCards}
      options={Array.from({ length: maxCards }, (_, index) => [index + 1, String(index + 1)] as const)}
      onChange={holdCards}
    />
  );
}
