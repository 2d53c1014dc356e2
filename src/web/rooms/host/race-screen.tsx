import { counted } from '../../../core/text.ts';
import type { GameId } from '../../../games/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import type { PlayerRow } from '../../../rooms/protocol.ts';
import type { GameUi } from '../../boards/game-ui.ts';
import { Confetti } from '../../play/confetti.tsx';
import { Icon } from '../../ui/icon.tsx';
import { scrolling } from '../../ui/scrolling.ts';
import { describeCost, Leaderboard } from '../scores.tsx';
import { Clock, isMatchOver, roundName } from '../status.tsx';
import { Poster } from './posters.tsx';
import { EndedControls, RunningControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';

const MOST_LANES = 40;
const MOST_COLUMNS = 5;
const ROWS_TO_A_COLUMN = 1.75;

/** In a class everyone keeps their lane. In a crowd, those ahead are shown. */
function lanesOf(players: readonly PlayerRow[]): readonly PlayerRow[] {
  if (players.length <= MOST_LANES) return players;
  const ahead = (a: PlayerRow, b: PlayerRow) =>
    (b.race?.progress ?? 0) - (a.race?.progress ?? 0) || (a.race?.cost ?? 0) - (b.race?.cost ?? 0);
  return players.toSorted(ahead).slice(0, MOST_LANES);
}

export function RaceScreen({ host, kit }: ScreenProps & { kit: GameUi<GameId> }) {
  const { room, view, players } = host;
  const lanes = lanesOf(players);
  const { finished = 0, solved = 0 } = room.tally ?? {};
  if (!view) return null;
  return (
    <div class="room-screen room-race">
      <div class="room-heading">
        <h2>{roundName(room)}</h2>
        <p>
          {formatNumber(finished)} of {formatNumber(room.players)} done, {formatNumber(solved)} solved
        </p>
        <Clock member={host} />
      </div>
      <div class="room-puzzle" data-game={room.game}>
        <Poster game={room.game} view={view} answer={undefined} />
        <p class="soft">{kit.wording.opening(view)}</p>
      </div>
      <section
        {...scrolling(lanes.length < players.length ? `The ${lanes.length} who are ahead` : 'Progress')}
      >
        <ul
          class="room-lanes"
          style={{
            '--columns': Math.min(Math.ceil(Math.sqrt(lanes.length / ROWS_TO_A_COLUMN)) || 1, MOST_COLUMNS),
          }}
        >
          {lanes.map((row) => (
            <Lane key={row.seat} row={row} game={room.game} />
          ))}
        </ul>
      </section>
      <RunningControls host={host} />
    </div>
  );
}

function Lane({ row: { name, here, race }, game }: { row: PlayerRow; game: GameId }) {
  const { status = 'playing', progress = 0, cost = 0 } = race ?? {};
  const state = { playing: here ? '' : 'away', won: describeCost(game, cost), lost: 'done' }[status];
  const percent = Math.round(progress * 100);
  return (
    <li class={status} style={{ '--progress': `${percent}%` }}>
      {status === 'won' && <Icon name="tick" />}
      <bdi>{name}</bdi>
      <span class="unseen">{status === 'won' ? ' solved it: ' : ` ${percent}% `}</span>
      <small>{state}</small>
    </li>
  );
}

export function RaceResults(props: ScreenProps) {
  const { room, view, answer } = props.host;
  const isOver = isMatchOver(room);
  const hasTotals = room.match.round > 1;
  const winners = room.leaders.total.filter(({ rank, solved }) => rank === 1 && solved > 0);
  const played = props.host.players.filter(({ score }) => score).length;
  if (!view) return null;
  return (
    <div class="room-screen room-outcome">
      <div class="room-heading">
        <h2>{roundName(room)}</h2>
        {isOver && winners.length === 1 && <b class="room-turn winner">{winners[0]?.name} wins!</b>}
        <p role="status">
          Solved by {formatNumber(room.tally?.solved ?? 0)} of {counted(played, 'player')}
        </p>
      </div>
      <div class="room-puzzle" data-game={room.game}>
        <Poster game={room.game} view={view} answer={answer} />
      </div>
      <section
        class="room-boards"
        style={{ '--rows': room.leaders.total.filter(({ solved }) => solved > 0).length }}
        {...scrolling('Leaderboards')}
      >
        <Leaderboard room={room} of="round" title="This round" />
        {hasTotals && <Leaderboard room={room} of="total" title={isOver ? 'Final standings' : 'So far'} />}
      </section>
      <EndedControls {...props} />
      {isOver && winners.length > 0 && <Confetti />}
    </div>
  );
}
