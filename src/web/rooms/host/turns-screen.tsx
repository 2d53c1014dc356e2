import type { GameId } from '../../../games/catalogue.ts';
import type { GameUi } from '../../boards/game-ui.ts';
import { Play } from '../../play/play.tsx';
import { Button } from '../../ui/button.tsx';
import { tableOf } from '../room-table.ts';
import { Clock, report, roundName } from '../status.tsx';
import { EndedControls, RunningControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';

export function TurnsScreen(props: ScreenProps & { kit: GameUi<GameId> }) {
  const { host, kit } = props;
  const { room } = host;
  const turn = room.turn && `${room.turn.name}’s turn`;
  return (
    <div class="room-screen room-turns">
      <div class="room-heading">
        <h2>{roundName(room)}</h2>
        {turn && <b class="room-turn own">{turn}</b>}
        <Clock member={host} />
      </div>
      <Play
        key={room.round}
        kit={kit}
        table={tableOf(host)}
        locked
        afterword={turn ? `${turn}.` : undefined}
      />
      {room.phase === 'ended' ? (
        <EndedControls {...props} />
      ) : (
        <RunningControls host={host}>
          <Button onClick={() => report(host.skip())}>Skip this turn</Button>
        </RunningControls>
      )}
    </div>
  );
}
