import type { Player } from '../../../client/player.ts';
import { counted } from '../../../core/text.ts';
import { Choice } from '../../ui/fields.tsx';
import { report, useFreshFocus } from '../status.tsx';
import { WAYS } from '../ways.ts';

export function Waiting({ player }: { player: Player }) {
  const { room, seat } = player;
  return (
    <div class="room-waiting" ref={useFreshFocus(room.game)} tabIndex={-1}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle cx="12" cy="12" r="12" />
        <path d="M6.5 12.5l4 4 7-8.5" />
      </svg>
      <h2>
        You’re in, <bdi>{seat.name}</bdi>
      </h2>
      <p>{WAYS[room.mode].detail}</p>
      <CardCount player={player} label="How many cards?" />
      <p class="soft">
        Waiting for the host to start.
        <br />
        {counted(Math.max(room.players, 1), 'player')} in room {room.code}.
      </p>
    </div>
  );
}

/** Drawn only where there is a choice. */
export function CardCount({ player, label }: { player: Player; label: string }) {
  const most = player.room.hall?.mostCards ?? 1;
  if (most === 1) return null;
  return (
    <Choice
      label={label}
      value={player.seat.wantedCards}
      options={Array.from({ length: most }, (_, index) => [index + 1, String(index + 1)] as const)}
      onChange={(cards) => report(player.holdCards(cards))}
    />
  );
}
