import type { Playable } from '../../../core/session.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { ViewOf } from '../../../games/games.ts';
import { t } from '../../../i18n/messages.ts';
import { Play } from '../../play/play.tsx';
import { ActionButton } from '../action-button.tsx';
import { Clock } from '../clock.tsx';
import { overridesOf } from '../display.ts';
import { announceTurn, describeTurn, roundTitle } from '../round.ts';
import { useGameUi } from '../use-game-ui.ts';
import { EndedControls, RunningControls } from './round-controls.tsx';
import type { ScreenProps } from './screen.ts';

export function TurnsScreen(props: ScreenProps) {
  const { host } = props;
  const { room } = host;
  const { turn } = room;
  const ui = useGameUi(room.game);
  return (
    <div class="room-screen room-turns">
      <div class={turn ? 'room-heading centred' : 'room-heading'}>
        <h2>{roundTitle(room)}</h2>
        {turn && <b class="room-badge turn">{describeTurn(turn.name)}</b>}
        <Clock member={host} />
      </div>
      {ui && (
        <Play
          key={room.round}
          ui={ui}
          playable={host as Playable<ViewOf<GameId>>}
          locked
          overrides={overridesOf(room)}
          secret={room.spoken}
          turnNotice={turn ? announceTurn(turn.name) : undefined}
        />
      )}
      {room.phase === 'ended' ? (
        <EndedControls {...props} />
      ) : (
        <RunningControls host={host}>
          <ActionButton send={() => host.skip()}>{t('Skip this turn')}</ActionButton>
        </RunningControls>
      )}
    </div>
  );
}
