import { counted } from '../../../core/text.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { Button } from '../../ui/button.tsx';
import { scrolling } from '../../ui/scrolling.ts';
import { report } from '../status.tsx';
import { WAYS } from '../ways.ts';
import { Invitation } from './invitation.tsx';
import type { ScreenProps } from './screen.ts';

const MOST_NAMES = 40;

export function Lobby(props: ScreenProps) {
  const { host, open } = props;
  const { players, room } = host;
  // The latest come first, so that whoever has just joined sees their name.
  const shown = players.slice(-MOST_NAMES).reverse();
  const { rounds } = room.match;
  const paper = room.hall?.paper;
  const way = room.hall
    ? !!paper && counted(paper, 'paper card')
    : [WAYS[room.mode].title, rounds && counted(rounds, 'round')].filter(Boolean).join(', ');
  return (
    <div class="room-screen room-lobby">
      <Invitation {...props} />
      <section class="room-arrivals" {...scrolling('Who has joined')}>
        <div class="room-heading">
          <h2>{players.length === 0 ? 'Waiting for players…' : counted(players.length, 'player')}</h2>
          <p class="soft">{way}</p>
        </div>
        <ul class={shown.length > MOST_NAMES / 3 ? 'room-names crowded' : 'room-names'}>
          {shown.map(({ seat, name, here }) => (
            <li key={seat} class={here ? '' : 'away'}>
              <bdi>{name}</bdi>
              {!here && ' (away)'}
            </li>
          ))}
          {players.length > shown.length && (
            <li class="away">and {formatNumber(players.length - shown.length)} more</li>
          )}
        </ul>
      </section>
      <div class="room-controls">
        <Button
          look="primary large"
          disabled={players.length === 0 && !paper}
          onClick={() => report(host.start())}
        >
          Start
        </Button>
        <Button onClick={() => open('change')}>Change the game</Button>
      </div>
    </div>
  );
}
