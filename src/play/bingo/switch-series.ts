import { type Result, refuse } from '../../core/result.ts';
import { parseCardId } from '../../games/bingo/card-id.ts';
import { openSeries, type Series } from '../../games/bingo/series.ts';
import type { SessionOf } from '../../games/games.ts';
import { msg } from '../../i18n/messages.ts';
import { puzzleOf, replay } from './replay.ts';

/** The series of an ID, if its cards are of the kind in play. */
export function matchingSeries(session: SessionOf<'bingo'>, id: string): Result<Series> {
  const { series, words } = puzzleOf(session);
  const [card, first] = [parseCardId(id), parseCardId(series)];
  if (!card.ok) return card;
  if (first.ok && first.value.kind === card.value.kind) return openSeries({ series: id, words }, 0);
  const { kind, rows } = session.view.format;
  return refuse(
    'not-in-play',
    msg(
      '{kind, select, words {That card is not one of the {size}×{size} word cards in play.} other {That card is not one of the {kind}-ball cards in play.}}',
      { kind, size: rows },
    ),
  );
}

/** The same calls and closed prizes, on the series that the card with this ID belongs to. */
export function switchSeries(session: SessionOf<'bingo'>, id: string): Result<SessionOf<'bingo'>> {
  const series = matchingSeries(session, id);
  if (!series.ok) return series;
  // The old moves may hold undone claims by cards of the other series, so only their result is replayed.
  const { called, prizes, players } = session.view;
  return replay(session, {
    moves: [...called.map(String), ...prizes.flatMap(({ closed }) => (closed ? ':close' : []))],
    puzzle: { ...puzzleOf(session), series: series.value.card(1).id ?? '', players: players ?? undefined },
  });
}
