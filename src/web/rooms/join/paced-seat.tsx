import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { GIVE_UP } from '../../../core/command.ts';
import { t } from '../../../i18n/messages.ts';
import type { PacedProgress } from '../../../rooms/protocol.ts';
import type { Entry } from '../../../words/entry.ts';
import { WordStatus } from '../../homework/word-status.tsx';
import { Button } from '../../ui/button.tsx';
import { useKeys } from '../../ui/keys.ts';
import { useAction } from '../actions.ts';
import { Clock } from '../clock.tsx';
import { Finish, TeamBadge } from './on-demand.ts';
import type { SeatProps } from './seat-props.ts';
import './paced-seat.css';

interface BoardParts {
  /** Differs for each word. */
  readonly key: number;
  readonly locked: boolean;
  readonly statusBar: ComponentChildren;
  readonly ending: ComponentChildren;
  /** What this device can say: the word's recording, or the word. */
  readonly spoken: Partial<Entry>;
}

/** A pupil's way through the list. `board` draws the current word. */
export function PacedSeat({
  player,
  board,
}: SeatProps & { board: (parts: BoardParts) => ComponentChildren }) {
  const { room, seat, online, status } = player;
  const { paced, team, sound, spoken, hint } = seat;
  const isOpen = online && room.phase === 'playing';
  const isPlaying = status === 'playing';
  const canGoOn = isOpen && !isPlaying && !paced?.isFinished;
  const [next, isPending] = useAction(() => player.next());
  const [takeHint] = useAction(() => player.hint());
  useKeys((pressed) => {
    const goesOn = canGoOn && pressed === 'Enter';
    if (goesOn) next();
    return goesOn;
  });
  // A missed word may come straight back, with the same place in its pass, so boards are counted.
  const shown = useRef({ key: 0, isPlaying });
  shown.current = { key: shown.current.key + Number(isPlaying && !shown.current.isPlaying), isPlaying };
  const { key } = shown.current;
  // Another window may have gone on to the next word while the question was open.
  const [giveUp] = useAction(async () =>
    shown.current.key === key && shown.current.isPlaying ? player.play(GIVE_UP) : undefined,
  );
  if (room.phase === 'ended' || !paced) return <Finish player={player} isWholeScreen />;

  const words = room.paced?.words ?? paced.total;
  const { number, total, isRetry } = paced;
  const statusBar = (
    <WordStatus
      {...{ isPlaying, hint }}
      label={
        isRetry
          ? t('Again: {number, number} of {total, number}', { number, total })
          : t('{number, number} of {total, number}', { number, total })
      }
      tried={paced.done}
      total={words}
      isPractice={isRetry}
      onHint={isOpen && !!room.paced?.hints && takeHint}
      onSkip={isOpen && giveUp}
    >
      <span class="room-paced-aside">
        {team && <TeamBadge team={team} />}
        {!room.paced?.days && <Clock member={player} />}
      </span>
    </WordStatus>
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
  const parts = { key, locked: !isOpen, statusBar, ending };
  return (
    <div class={isOpen ? 'room-board room-paced-seat' : 'room-board room-paced-seat locked'}>
      {board({ ...parts, spoken: { word: spoken ?? '', sound } })}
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
