import { BingoBoard } from '../../homework/bingo-board.tsx';
import { useAction } from '../actions.ts';
import { PacedSeat } from './paced-seat.tsx';
import type { SeatProps } from './seat-props.ts';

export function PacedBingo({ player }: SeatProps) {
  const { room, seat, status = 'playing', answer, pending } = player;
  const { call } = seat;
  const [play] = useAction((word: string) => player.play(word));
  return (
    <PacedSeat
      player={player}
      board={({ key, ending, ...parts }) =>
        call && (
          <BingoBoard
            key={key}
            {...{ ...parts, call, status, answer, pending, play }}
            marked={call.marked}
            seed={`${room.code}/${seat.seat}`}
            earlyReader={room.display?.early}
            ending={status !== 'playing' && ending}
          />
        )
      }
    />
  );
}
