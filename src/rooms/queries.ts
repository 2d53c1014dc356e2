import { ok, type Result } from '../core/result.ts';
import { HOST, type Query, type Request } from './protocol.ts';
import type { PlayerRound, Report } from './report.ts';
import { reportCsv } from './report-csv.ts';
import { NOT_HOST, type Room, UNKNOWN_SEAT } from './room.ts';
import { rankPlayers } from './scores.ts';
import { seatCodeOf } from './seats.ts';

const QUERIES: readonly Request['do'][] = ['results', 'report', 'seat-code'] satisfies Query['do'][];

/** Whether a request only reads the room. */
export function isQuery(request: Request): request is Query {
  return QUERIES.includes(request.do);
}

export function answerQuery(room: Room, query: Query, by: number): Result<string | Report> {
  if (query.do === 'seat-code') {
    const { seat: number = by } = query;
    if (by !== HOST && number !== by) return NOT_HOST;
    const seat = room.seats.get(number);
    return seat ? ok(seatCodeOf(seat)) : UNKNOWN_SEAT;
  }
  if (by !== HOST) return NOT_HOST;
  const report = buildReport(room);
  return ok(query.do === 'report' ? report : reportCsv(report, query.table));
}

function buildReport({ past, seats }: Room): Report {
  const ranked = past.map((round) => {
    const absent: PlayerRound = {
      secret: round.answer,
      status: 'absent',
      cost: null,
      ms: null,
      rank: null,
      moves: [],
    };
    return { results: round.players, scores: rankPlayers([round], seats), absent };
  });
  return {
    rounds: past.map(({ game, mode, format, prizes }) => ({
      game,
      mode,
      ...(format && { format }),
      // A winner may have been renamed or removed since.
      prizes: prizes.map((prize) => ({
        ...prize,
        winners: prize.winners.map((winner) => {
          const name = winner.seat === null ? undefined : seats.nameOf(winner.seat);
          return name === undefined ? { ...winner, seat: null, name: null } : { ...winner, name };
        }),
      })),
    })),
    players: seats.everyPlayer().map(({ number: seat, name }) => ({
      seat,
      name,
      rounds: ranked.map(({ results, scores, absent }) => {
        const result = results.get(seat);
        return result ? { ...result, rank: scores.get(seat)?.rank ?? null } : absent;
      }),
    })),
  };
}
