// A server's language is always English, so what programs get does not change. The host's page gives its own.
import { patternTitle } from '../games/bingo/patterns.ts';
import { CATALOGUE } from '../games/catalogue.ts';
import { withoutIsolates } from '../i18n/direction.ts';
import { localize, t } from '../i18n/messages.ts';
import { toCsv } from '../words/write-csv.ts';
import type { ResultTable } from './protocol.ts';
import { type Report, type ReportRound, type ReportWinner, wordSummaries } from './report.ts';

type Row = readonly (string | number)[];

const yesNo = (value: boolean) => (value ? t('yes') : t('no'));
const titleOf = (pattern: string) => withoutIsolates(localize(patternTitle(pattern)));

const tenths = (value: number | null) => (value === null ? '' : Math.round(value * 10) / 10);

/** A row for each player in each round, and for each paper card that won. */
function* playerRows({ rounds, players }: Report): Iterable<Row[]> {
  const hasTeams = players.some(({ team }) => team);
  const teamCell = (cell: string | number = '') => (hasTeams ? [cell] : []);
  const hasHints = players.some((player) => player.rounds.some(({ hinted }) => hinted));
  const hintCell = (cell = '') => (hasHints ? [cell] : []);
  const columns = [
    t('Round'),
    t('Game', {}, 'which game to play'),
    t('Answer'),
    t('Name'),
    t('Solved'),
    t('Rank'),
    t('Misses or moves'),
    t('Seconds'),
    t('Prizes'),
  ];
  yield [[...columns, ...hintCell(t('Hint')), ...teamCell(t('Team'))]];
  for (const [index, round] of rounds.entries()) {
    const heading = [index + 1, CATALOGUE[round.game].title()];
    const bySeat = prizeTitles(round, ({ seat }) => seat);
    const byCard = prizeTitles(round, ({ seat, card }) => (seat === null ? card : null));
    const seated = players
      .flatMap(({ seat, name, team, rounds: { [index]: result } }) =>
        result ? { seat, name, team, result } : [],
      )
      .sort((a, b) => (a.result.rank ?? players.length + 1) - (b.result.rank ?? players.length + 1))
      .map(({ seat, name, team, result: { secret, status, rank, cost, ms, hinted } }): Row => {
        const effort = [rank ?? '', cost ?? '', tenths(ms && ms / 1000)];
        return [
          ...heading,
          secret ?? '',
          name,
          status === 'absent' ? t('absent') : yesNo(status === 'won'),
          ...effort,
          bySeat.get(seat) ?? '',
          ...hintCell(yesNo(!!hinted)),
          ...teamCell(team),
        ];
      });
    const paper = [...byCard].map(([card, titles]) => [
      ...heading,
      '',
      withoutIsolates(t('Card {card}', { card })),
      yesNo(true),
      '',
      '',
      '',
      titles,
      ...hintCell(),
      ...teamCell(),
    ]);
    yield [...seated, ...paper];
  }
}

/** What each owner won, as one cell. Winners whose owner is null are skipped. */
function prizeTitles({ prizes }: ReportRound, ownerOf: (winner: ReportWinner) => number | null) {
  const cells = new Map<number, string>();
  for (const { pattern, winners } of prizes) {
    const title = titleOf(pattern);
    for (const owner of new Set(winners.map(ownerOf))) {
      if (owner !== null) cells.set(owner, cells.has(owner) ? `${cells.get(owner)}; ${title}` : title);
    }
  }
  return cells;
}

function wordRows(report: Report): Row[] {
  return [
    [
      t('Round'),
      t('Game', {}, 'which game to play'),
      t('Answer'),
      t('Players'),
      t('Solved'),
      t('Percent solved'),
      t('Mean misses or moves'),
    ],
    ...wordSummaries(report).map(({ rounds, game, secret, players, solved, meanCost }) => [
      rounds.length > 1 ? rounds.join('; ') : Number(rounds[0]),
      CATALOGUE[game].title(),
      secret,
      players,
      solved,
      Math.round((solved / players) * 100),
      tenths(meanCost),
    ]),
  ];
}

/** A row for each winning card, and one for each prize that nobody won. */
function prizeRows({ rounds }: Report): Row[] {
  const rows = rounds.flatMap(({ prizes }, round) =>
    prizes.flatMap(({ pattern, winners }, prize) => {
      const cells = winners.map(({ name, card, call }) => [name ?? '', card, call]);
      return (cells.length > 0 ? cells : [['', '', '']]).map((winner) => [
        round + 1,
        prize + 1,
        titleOf(pattern),
        ...winner,
      ]);
    }),
  );
  return [
    [t('Round'), t('Prize'), t('Pattern'), t('Name'), t('Card'), t('Call', {}, 'its number in a bingo game')],
    ...rows,
  ];
}

const TABLES: Readonly<Record<ResultTable, (report: Report) => Iterable<Row[]>>> = {
  players: playerRows,
  words: (report) => [wordRows(report)],
  prizes: (report) => [prizeRows(report)],
};

/** A table as CSV, in pieces that are each quick to make. */
export function* csvChunks(report: Report, table: ResultTable, separator = ','): Iterable<string> {
  const byteOrderMark = toCsv([]);
  yield byteOrderMark;
  for (const rows of TABLES[table](report)) yield toCsv(rows, separator).slice(byteOrderMark.length);
}
