import { t } from '../../i18n/messages.ts';
import type { RoomState } from '../../rooms/protocol.ts';
import { MODE_TEXT } from './modes.ts';

export function roundTitle({ mode, match: { round, rounds } }: RoomState): string {
  if (rounds === 1) return MODE_TEXT[mode].title();
  return rounds === null
    ? t('Round {round, number}', { round })
    : t('Round {round, number} of {rounds, number}', { round, rounds });
}

export function isMatchOver({ phase, match, podium }: RoomState): boolean {
  return phase === 'ended' && (!!podium || match.round === match.rounds);
}

/** The host's own secret is one round, which ends on its answer. */
export function showsPodium({ podium, deck }: RoomState): boolean {
  return !!podium && !deck?.isOwnSecret;
}

/** Whether the totals cover more than the round that is shown. */
export function hasTotals({ match }: RoomState): boolean {
  return match.round > 1;
}

export function describeTurn(name: string): string {
  return t('{name}’s turn', { name });
}

export function announceTurn(name: string): string {
  return t('{name}’s turn.', { name });
}
