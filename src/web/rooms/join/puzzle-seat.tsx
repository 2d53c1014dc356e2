import { useEffect, useState } from 'preact/hooks';
import { GIVE_UP } from '../../../core/command.ts';
import type { Playable } from '../../../core/session.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { ViewOf } from '../../../games/games.ts';
import { t } from '../../../i18n/messages.ts';
import { MODES } from '../../../rooms/modes/catalogue.ts';
import type { BoardUi } from '../../boards/game-ui.ts';
import { Play } from '../../play/play.tsx';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { showRefusal } from '../actions.ts';
import { Clock } from '../clock.tsx';
import { overridesOf } from '../display.ts';
import { announceTurn, describeTurn, roundTitle, showsPodium } from '../round.ts';
import { Finish, PlayerDialog, TeamBadge } from './on-demand.ts';
import type { SeatProps } from './seat-props.ts';
import { describeRanks, describeWait } from './standing.ts';

const VIBRATION_MS = 120;

/** A player's own board in a race, or the shared one when taking turns. */
export function PuzzleSeat<Id extends GameId>({ player, ui }: SeatProps & { ui: BoardUi<Id> }) {
  const { room, seat, online } = player;
  const { turn } = room;
  const { hasOwnBoards } = MODES[room.mode];
  const isOwnTurn = turn?.seat === seat.seat;
  useEffect(() => {
    if (isOwnTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(VIBRATION_MS);
  }, [isOwnTurn]);

  async function giveUp() {
    const isSure = await askToConfirm({
      title: t('Give up?'),
      detail: t('You will see the answer when the round ends.'),
      yes: t('Give up'),
      no: t('Keep playing'),
    });
    // The next round may have begun while the question was open.
    if (isSure && player.room.round === room.round && player.status === 'playing')
      showRefusal(player.play(GIVE_UP));
  }

  const locked =
    !online || room.phase !== 'playing' || !(hasOwnBoards || isOwnTurn) || player.pending === GIVE_UP;
  const strip = (
    <>
      <span class="soft">
        {turn ? (
          <b class={isOwnTurn ? 'room-badge turn' : 'room-badge'}>
            {isOwnTurn ? t('Your turn') : describeTurn(turn.name)}
          </b>
        ) : (
          roundTitle(room)
        )}
      </span>
      {seat.team && <TeamBadge team={seat.team} />}
      <Clock member={player} />
      {hasOwnBoards && player.status === 'playing' && (
        <Button look="quiet" disabled={locked} onClick={giveUp}>
          {t('Give up')}
        </Button>
      )}
    </>
  );
  return (
    <div class={locked ? 'room-board locked' : 'room-board'}>
      <Play
        {...{ statusBar: strip, locked }}
        ui={ui}
        playable={player as Playable<ViewOf<Id>>}
        turnNotice={turn ? (isOwnTurn ? t('Your turn.') : announceTurn(turn.name)) : undefined}
        ending={<Standing player={player} />}
        overrides={overridesOf(room)}
        secret={room.sound && player.answer ? { word: player.answer, sound: room.sound } : undefined}
        hasPencil
      />
    </div>
  );
}

function Standing({ player }: SeatProps) {
  const { room, seat } = player;
  const [isOpen, setOpen] = useState(false);
  if (showsPodium(room)) return <Finish player={player} />;
  const isRanked = room.phase === 'ended' && MODES[room.mode].hasLeaders;
  return (
    <>
      {isRanked && (
        <p class="room-rank" role="status">
          {describeRanks(room, seat)}
        </p>
      )}
      <p class="soft">{describeWait(room)}</p>
      {isRanked && <Button onClick={() => setOpen(true)}>{t('Leaderboard')}</Button>}
      {isOpen && <PlayerDialog player={player} name="leaderboard" onClose={() => setOpen(false)} />}
    </>
  );
}
