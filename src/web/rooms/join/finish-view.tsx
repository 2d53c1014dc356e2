import { Confetti } from '../../play/confetti.tsx';
import { describeFinish } from '../finish.ts';
import TeamBadge from '../teams.tsx';
import { useScreenFocus } from '../use-screen-focus.ts';
import type { SeatProps } from './seat-props.ts';

/** The player's own result at the end of a match: under the last board, or on a screen of its own. */
export default function Finish({
  player: { room, seat },
  isWholeScreen,
}: SeatProps & { isWholeScreen?: true }) {
  const frame = useScreenFocus(isWholeScreen);
  const [first, ...rest] = describeFinish(room, seat);
  if (!isWholeScreen) {
    return (
      <p class="room-rank" role="status">
        {[first, ...rest].join(' ')}
      </p>
    );
  }
  return (
    <div class="room-waiting" ref={frame} tabIndex={-1} role="status">
      <h2>{first}</h2>
      {rest.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {seat.team && (
        <p>
          <TeamBadge team={seat.team} />
        </p>
      )}
      {room.podium?.some((each) => each.seat === seat.seat) && <Confetti />}
    </div>
  );
}
