import { t } from '../../../i18n/messages.ts';
import type { RoomState, SeatState } from '../../../rooms/protocol.ts';
import { hasTotals, isMatchOver } from '../round.ts';

/** A player's ranks after a race. One who solved nothing is given no rank. */
export function describeRanks(room: RoomState, { score, total }: SeatState): string {
  const sentences = [];
  if (score?.solved) {
    sentences.push(
      t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in this round.', {
        rank: score.rank,
      }),
    );
  }
  if (total?.solved && hasTotals(room)) {
    sentences.push(
      t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} so far.', { rank: total.rank }),
    );
  }
  return sentences.join(' ');
}

/** What a player whose own board is finished waits for. */
export function describeWait(room: RoomState): string {
  if (room.phase === 'ended') {
    if (room.clock) return t('The next round starts in a moment.');
    return isMatchOver(room) && hasTotals(room) ? t('That was the last round.') : t('Waiting for the host.');
  }
  // The counts arrive later than the player's own result.
  const finished = Math.max(room.tally?.finished ?? 0, 1);
  return t('Waiting for the others. {finished, number} of {players, number} done.', {
    finished,
    players: Math.max(room.participants, finished),
  });
}
