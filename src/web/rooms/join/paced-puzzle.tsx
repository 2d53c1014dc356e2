import type { Playable } from '../../../core/session.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { ViewOf } from '../../../games/games.ts';
import type { BoardUi } from '../../boards/game-ui.ts';
import { Play } from '../../play/play.tsx';
import { overridesOf } from '../display.ts';
import { PacedSeat } from './paced-seat.tsx';
import type { SeatProps } from './seat-props.ts';

export function PacedPuzzle<Id extends GameId>({ player, ui }: SeatProps & { ui: BoardUi<Id> }) {
  return (
    <PacedSeat
      player={player}
      board={({ key, spoken, ...parts }) => (
        <Play
          key={key}
          {...parts}
          ui={ui}
          playable={player as Playable<ViewOf<Id>>}
          overrides={overridesOf(player.room)}
          secret={spoken}
          hasPencil
        />
      )}
    />
  );
}
