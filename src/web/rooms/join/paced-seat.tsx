import { useRef } from 'preact/hooks';
import type { Playable } from '../../../core/session.ts';
import type { GameId } from '../../../games/catalogue.ts';
import type { ViewOf } from '../../../games/games.ts';
import { t } from '../../../i18n/messages.ts';
import type { PacedProgress } from '../../../rooms/protocol.ts';
import type { BoardUi } from '../../boards/game-ui.ts';
import { Play } from '../../play/play.tsx';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useAction } from '../actions.ts';
import { Clock } from '../clock.tsx';
import { overridesOf } from '../display.ts';
import { Finish, TeamBadge } from './on-demand.ts';
import type { SeatProps } from './seat-props.ts';
import './paced-seat.css';

/** A pupil's way through the list. Each word has a board of its own. */
export function PacedSeat<Id extends GameId>({ player, ui }: SeatProps & { ui: BoardUi<Id> }) {
  const { room, seat, online, status } = player;
  const { paced, team, sound } = seat;
  const isOpen = online && room.phase === 'playing';
  const canGoOn = isOpen && status !== 'playing' && !paced?.isFinished;
  const [next, isPending] = useAction(() => player.next());
  useKeys((key) => {
    if (canGoOn && key === 'Enter') next();
    return canGoOn && key === 'Enter';
  });
  const board = useRef({ number: 0, status });
  const isNewBoard = status === 'playing' && board.current.status !== 'playing';
  board.current = { number: board.current.number + Number(isNewBoard), status };
  if (room.phase === 'ended' || !paced) return <Finish player={player} isWholeScreen />;

  const words = room.paced?.words ?? paced.total;
  const { number, total, isRetry } = paced;
  const statusBar = (
    <>
      <span class="soft room-paced-place">
        {isRetry
          ? t('Again: {number, number} of {total, number}', { number, total })
          : t('{number, number} of {total, number}', { number, total })}
      </span>
      <progress class="room-paced-bar" aria-label={t('Progress')} value={paced.done} max={words} />
      {team && <TeamBadge team={team} />}
      {!room.paced?.days && <Clock member={player} />}
    </>
  );
  const ending = paced.isFinished ? (
    <Finished {...{ paced, words }} />
  ) : (
    <span class="room-action" aria-busy={isPending}>
      <Button look="primary large" disabled={!isOpen} onClick={() => next()}>
        {t('Next')}
      </Button>
    </span>
  );
  return (
    <div class={isOpen ? 'room-board' : 'room-board locked'}>
      <Play
        // A missed word may come straight back, with the same place in its pass.
        key={board.current.number}
        {...{ ui, statusBar, ending }}
        playable={player as Playable<ViewOf<Id>>}
        locked={!isOpen}
        overrides={overridesOf(room)}
        secret={sound ? { word: player.answer ?? '', sound } : undefined}
        hasPencil
      />
    </div>
  );
}

function Finished({ paced: { found }, words }: { paced: PacedProgress; words: number }) {
  return (
    <>
      <p class="room-rank" role="status">
        {t('Finished! You found {found, number} of {words, number} at the first try.', { found, words })}
      </p>
      <p class="soft">{t('Your teacher has your result.')}</p>
    </>
  );
}
