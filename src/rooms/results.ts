import { CATALOGUE } from '../games/catalogue.ts';
import { toCsv } from '../words/write-csv.ts';
import type { ResultTable } from './protocol.ts';
import type { Room } from './room.ts';
import { ranked } from './scores.ts';

type Row = (string | number)[];

const tenths = (value: number) => Math.round(value * 10) / 10;

/** The rounds that have ended, each with those of its players who are still in the room. */
function playedRounds({ past, seats }: Room) {
  return past.map((round, index) => ({
    round,
    heading: [index + 1, CATALOGUE[round.game].title(), round.answer ?? ''],
    players: [...round.finishes].filter(([seat]) => seats.get(seat)),
  }));
}

/** Who solved what: a row for each player in each round. */
function playerRows(room: Room): Row[] {
  const rows = playedRounds(room).flatMap(({ round, heading, players }) => {
    const scores = ranked(
      [round],
      players.map(([seat]) => seat),
    );
    return [...scores].map(([seat, { rank, solved }]): Row => {
      const { cost = 0, ms = 0, prizes = [] } = round.finishes.get(seat) ?? {};
      const effort = round.mode === 'hall' ? ['', ''] : [cost, tenths(ms / 1000)];
      const name = room.seats.get(seat)?.name ?? '';
      return [...heading, name, solved ? 'yes' : 'no', rank, ...effort, prizes.join('; ')];
    });
  });
  return [
    ['Round', 'Game', 'Answer', 'Name', 'Solved', 'Rank', 'Misses or moves', 'Seconds', 'Prizes'],
    ...rows,
  ];
}

/** Which words were hard: a row for each secret, the hardest first. */
function wordRows(room: Room): Row[] {
  const rows = playedRounds(room)
    .filter(({ round, players }) => round.answer !== undefined && players.length > 0)
    .map(({ heading, players }) => {
      const solved = players.filter(([, finish]) => finish.solved).length;
      const cost = players.reduce((sum, [, finish]) => sum + finish.cost, 0) / players.length;
      return { heading, count: players.length, solved, share: solved / players.length, cost };
    })
    .sort((a, b) => a.share - b.share || b.cost - a.cost)
    .map(({ heading, count, solved, share, cost }) => [
      ...heading,
      count,
      solved,
      Math.round(share * 100),
      tenths(cost),
    ]);
  return [
    ['Round', 'Game', 'Answer', 'Players', 'Solved', 'Percent solved', 'Mean misses or moves'],
    ...rows,
  ];
}

export function resultsCsv(room: Room, table: ResultTable): string {
  return toCsv(table === 'players' ? playerRows(room) : wordRows(room));
}
