import { ok, type Result, refuse } from '../../core/result.ts';
import type { BingoPuzzle } from '../../games/bingo/puzzle.ts';
import { msg } from '../../i18n/messages.ts';
import { dealRound, type RoomConfig } from '../config.ts';
import { type HallState, MAX_PLAYER_CARDS } from '../protocol.ts';
import type { Seat } from '../seats.ts';

export function configureHall(config: RoomConfig): Result<RoomConfig> {
  const { claims = 'open', series } = config.options;
  if (claims === 'auto') {
    return refuse('bad-option', msg('In a hall the players claim. Set claims to open or last-ball.'));
  }
  if (series !== undefined && config.paper === undefined) {
    return refuse(
      'bad-option',
      msg('Say how many cards of that series are on paper, so that no phone gets one of them.'),
    );
  }
  const withClaims = { ...config, options: { ...config.options, claims } };
  if (!config.paper) return ok(withClaims);
  // Printed cards are used in every round, so the first round's series is fixed for all.
  const first = dealRound(withClaims, 0);
  if (!first.ok) return first;
  return ok({ ...config, options: { ...withClaims.options, series: (first.value as BingoPuzzle).series } });
}

/** The hall before a round has been dealt. */
export function hallState({ options: { series }, paper = 0, cards }: RoomConfig): HallState {
  return {
    series: typeof series === 'string' ? series : null,
    paper,
    mostCards: cards ?? MAX_PLAYER_CARDS,
    holders: {},
  };
}

/** How many cards the next deal gives this seat. */
export function cardCountFor(seat: Seat, config: RoomConfig): number {
  return Math.min(seat.cards ?? config.cards ?? 1, config.cards ?? MAX_PLAYER_CARDS);
}
