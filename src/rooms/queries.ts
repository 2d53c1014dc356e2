import { ok, type Result } from '../core/result.ts';
import { HOST, type Query, type Request } from './protocol.ts';
import type { PlayerRound, Report, ReportRound, ReportWinner } from './report.ts';
import { csvChunks } from './report-csv.ts';
import { NOT_HOST, type Room, UNKNOWN_SEAT } from './room.ts';
import { partsOf, rankRound } from './scores.ts';
import { seatCodeOf } from './seats.ts';

type Pause = () => Promise<unknown> | undefined;

const QUERIES: readonly Request['do'][] = ['results', 'report', 'seat-code'] satisfies Query['do'][];

/** Whether a request only reads the room. */
export function isQuery(request: Request): request is Query {
  return QUERIES.includes(request.do);
}

/** Reads all that it needs of the room at once. It calls `pause` between rounds, to let other work run. */
export async function answerQuery(
  room: Room,
  query: Query,
  by: number,
  pause: Pause = () => undefined,
): Promise<Result<string | Report>> {
  if (query.do === 'seat-code') {
    const { seat: number = by } = query;
    if (by !== HOST && number !== by) return NOT_HOST;
    const seat = room.seats.get(number);
    return seat ? ok(seatCodeOf(seat)) : UNKNOWN_SEAT;
  }
  if (by !== HOST) return NOT_HOST;
  const report = await buildReport(room, pause);
  if (query.do === 'report') return ok(report);
  let csv = '';
  for (const chunk of csvChunks(report, query.table)) {
    csv += chunk;
    await pause();
  }
  return ok(csv);
}

async function buildReport({ past, seats, match }: Room, pause: Pause): Promise<Report> {
  const soFar = match.running?.round.resultsSoFar?.() ?? [];
  const results = [
    ...past.flatMap((round) =>
      partsOf(round).map((part) => ({ game: round.game, mode: round.mode, ...part })),
    ),
    ...soFar.map((part) => ({ game: match.config.game, mode: match.config.mode, ...part })),
  ];
  const everyPlayer = seats.everyPlayer();
  const players = everyPlayer.map(({ number, name, team }) => ({
    seat: number,
    name,
    ...(team && { team }),
    rounds: [] as PlayerRound[],
  }));
  const names = new Map(players.map(({ seat, name }) => [seat, name]));
  // A winner may have been renamed or removed since.
  const named = (winner: ReportWinner): ReportWinner => {
    const name = winner.seat === null ? undefined : names.get(winner.seat);
    return name === undefined ? { ...winner, seat: null, name: null } : { ...winner, name };
  };
  const rounds: ReportRound[] = [];
  for (const round of results) {
    const { game, mode, format, prizes, answer } = round;
    const absent = { secret: answer, status: 'absent', cost: null, ms: null, rank: null, moves: [] } as const;
    const scores = rankRound(round, everyPlayer);
    for (const player of players) {
      const result = round.players.get(player.seat);
      player.rounds.push(result ? { ...result, rank: scores.get(player.seat)?.rank ?? null } : absent);
    }
    rounds.push({
      game,
      mode,
      ...(format && { format }),
      prizes: prizes.map((prize) => ({ ...prize, winners: prize.winners.map(named) })),
    });
    await pause();
  }
  return { rounds, players };
}
