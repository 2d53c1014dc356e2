import { t } from '../../i18n/messages.ts';
import { earnsPodium } from '../../rooms/podium.ts';
import type { RoomState, SeatState, TeamScore } from '../../rooms/protocol.ts';

export function teamPodium(scores: readonly TeamScore[]): TeamScore[] {
  const last = Math.max(...scores.map(({ rank }) => rank));
  return scores.filter(({ rank, points }) => earnsPodium(rank, points, last));
}

/** What one phone is told at the end of a match. A rank is given only where it is good news. */
export function describeFinish(room: RoomState, { seat, total, team }: SeatState): string[] {
  const { solved = 0, rank = Infinity } = total ?? {};
  const count = room.paced?.words ?? room.match.round;
  const isOnPodium = room.podium?.some((each) => each.seat === seat);
  const teamRank = teamPodium(room.teams?.scores ?? []).find((each) => each.team === team)?.rank;
  const ahead = room.leaders.total.filter((each) => each.rank <= rank).length;
  // A rank that is shared with everyone behind is the last.
  const isInTopHalf = solved > 0 && rank <= room.participants / 2 && ahead < room.participants;
  return [
    (isOnPodium || isInTopHalf) &&
      (rank === 1
        ? t('You won!')
        : t('You came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}!', { rank })),
    teamRank !== undefined &&
      (teamRank === 1
        ? t('Your team won!')
        : t('Your team came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}!', {
            rank: teamRank,
          })),
    solved > 0
      ? t('You solved {solved, number} of {count, number}.', { solved, count })
      : t('Thank you for playing!'),
  ].filter((sentence) => typeof sentence === 'string');
}
