import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../../../client/player.ts';
import { GIVE_UP } from '../../../core/command.ts';
import type { GameId } from '../../../games/catalogue.ts';
import { formatNumber } from '../../../i18n/format.ts';
import type { GameUi } from '../../boards/game-ui.ts';
import { Play } from '../../play/play.tsx';
import { askToConfirm } from '../../ui/ask.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { tableOf } from '../room-table.ts';
import { Leaderboard, ordinal } from '../scores.tsx';
import { Clock, isMatchOver, report, roundName } from '../status.tsx';

const BUZZ_MS = 120;

/** A player's board in a race, or the shared one when taking turns. */
export function PuzzleSeat({ player, kit }: { player: Player; kit: GameUi<GameId> }) {
  const { room, seat, online } = player;
  const isOwnTurn = room.turn?.seat === seat.seat;
  const turn = room.turn && (isOwnTurn ? 'Your turn' : `${room.turn.name}’s turn`);
  useEffect(() => {
    if (isOwnTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [isOwnTurn]);

  async function giveUp() {
    const detail = 'You will see the answer when the round ends.';
    const isSure = await askToConfirm({ title: 'Give up?', detail, yes: 'Give up', no: 'Keep playing' });
    // The next round may have begun behind the question.
    if (isSure && player.room.round === room.round && player.status === 'playing')
      report(player.play(GIVE_UP));
  }

  const strip = (
    <>
      <span class="room-place">
        {turn ? <b class={isOwnTurn ? 'room-turn own' : 'room-turn'}>{turn}</b> : roundName(room)}
      </span>
      <Clock member={player} />
      {room.mode === 'race' && player.status === 'playing' && (
        <Button look="quiet" onClick={giveUp}>
          Give up
        </Button>
      )}
    </>
  );
  // Taps that showed nothing while offline would all land at once, and cost lives.
  const locked = !online || room.phase !== 'playing' || (room.mode === 'turns' && !isOwnTurn);
  return (
    <div class={locked ? 'room-board locked' : 'room-board'}>
      <Play
        {...{ kit, strip, locked }}
        table={tableOf(player)}
        afterword={turn ? `${turn}.` : undefined}
        ending={<Standing player={player} />}
      />
    </div>
  );
}

function Standing({ player }: { player: Player }) {
  const { room, seat } = player;
  const [isOpen, setOpen] = useState(false);
  if (room.phase !== 'ended') {
    return (
      <p>
        Waiting for the others. {formatNumber(Math.max(room.tally?.finished ?? 0, 1))} of{' '}
        {formatNumber(room.players)} are done.
      </p>
    );
  }
  const isOver = isMatchOver(room);
  const hasTotals = room.match.round > 1;
  const next = (
    <p class="soft">{isOver && hasTotals ? 'That was the last round.' : 'Waiting for the host.'}</p>
  );
  if (room.mode === 'turns') return next;

  return (
    <>
      <p class="room-rank" role="status">
        {!!seat.score?.solved && `${ordinal(seat.score.rank)} in this round. `}
        {hasTotals && !!seat.total?.solved && `${ordinal(seat.total.rank)} ${isOver ? 'overall' : 'so far'}.`}
      </p>
      {next}
      <Button onClick={() => setOpen(true)}>Leaderboard</Button>
      {isOpen && (
        <Dialog title="Leaderboard" onClose={() => setOpen(false)}>
          <Leaderboard room={room} of="round" title="This round" own={seat.seat} />
          {hasTotals && <Leaderboard room={room} of="total" title="All rounds" own={seat.seat} />}
        </Dialog>
      )}
    </>
  );
}
