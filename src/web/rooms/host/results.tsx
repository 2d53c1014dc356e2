import { PRESETS } from '../../../games/bulls/presets.ts';
import { CATALOGUE, type GameId } from '../../../games/catalogue.ts';
import { formatList, formatNumber } from '../../../i18n/format.ts';
import { localize, t } from '../../../i18n/messages.ts';
import type { ResultTable } from '../../../rooms/protocol.ts';
import type { Report, WordSummary } from '../../../rooms/report.ts';
import { CodeText } from '../../boards/bulls/peg.tsx';
import { Problem } from '../../ui/fields.tsx';
import { useLoaded } from '../../ui/loaded.tsx';
import { ActionButton } from '../action-button.tsx';
import { downloadReport } from './download-report.ts';
import { MarkBookButton } from './mark-book-button.tsx';
import { prizeRows, wordsByGame } from './result-rows.ts';
import type { ScreenProps } from './screen.ts';

const MEAN_COST_HEADINGS: Readonly<Record<GameId, () => string>> = {
  hangman: () => t('Average misses'),
  bulls: () => t('Average guesses'),
  ghosts: () => t('Average flips'),
  bingo: () => t('Average misses'),
};

export function Results({ host }: ScreenProps) {
  const { room } = host;
  const { value } = useLoaded(async () => {
    const report = await host.report();
    return report.ok ? { ...report, value: summarise(report.value) } : report;
  }, [room.round, room.phase]);
  if (!value) return <p class="soft">{t('Loading the results…')}</p>;
  if (!value.ok) return <Problem message={localize(value)} />;
  const { rounds, games, prizes } = value.value;
  if (rounds === 0) return <p>{t('No round has ended yet.')}</p>;

  const tables = games.map(([game, words]) => <WordTable key={game} {...{ game, words }} />);
  const save = (table: ResultTable) => () => downloadReport(host, table);

  return (
    <>
      {room.paced && room.phase !== 'ended' ? (
        // The screen may be projected while the class plays.
        <details class="room-folded">
          <summary>{t('Show the answers, hardest first')}</summary>
          {tables}
        </details>
      ) : (
        tables
      )}
      {prizes.length > 0 && <PrizeTable rows={prizes} />}
      <div class="room-menu">
        {games.length > 0 && <MarkBookButton host={host} />}
        <ActionButton send={save('players')}>{t('Download who solved what')}</ActionButton>
        {games.length > 0 && <ActionButton send={save('words')}>{t('Download what was hard')}</ActionButton>}
        {prizes.length > 0 && <ActionButton send={save('prizes')}>{t('Download the prizes')}</ActionButton>}
      </div>
      <p class="note">{t('Files for a spreadsheet (CSV), with every round of this room that has ended.')}</p>
    </>
  );
}

function summarise(report: Report) {
  return { rounds: report.rounds.length, games: wordsByGame(report), prizes: prizeRows(report) };
}

function WordTable({ game, words }: { game: GameId; words: readonly WordSummary[] }) {
  return (
    <section class="room-table room-results">
      <h3>{t('{game}: hardest first', { game: CATALOGUE[game].title() })}</h3>
      <table>
        <thead>
          <tr>
            <th scope="col" class="text">
              {t('Answer')}
            </th>
            <th scope="col">{t('Solved by')}</th>
            <th scope="col">{MEAN_COST_HEADINGS[game]()}</th>
          </tr>
        </thead>
        <tbody>
          {words.map(({ secret, pegs, players, solved, meanCost }) => (
            <tr key={secret}>
              <th scope="row" class="text">
                <CodeText text={secret} symbols={pegs && PRESETS.mastermind.options.symbols} />
              </th>
              <td class="room-share" style={{ '--progress': `${(solved / players) * 100}%` }}>
                {t('{solved, number} of {players, number}', { solved, players })}
              </td>
              <td>{meanCost === null ? '–' : formatNumber(meanCost, { maximumFractionDigits: 1 })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function PrizeTable({ rows }: { rows: ReturnType<typeof prizeRows> }) {
  return (
    <section class="room-table room-results">
      <h3>{t('Prizes')}</h3>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('Game', {}, 'its number in a bingo evening')}</th>
            <th scope="col" class="text">
              {t('Prize')}
            </th>
            <th scope="col" class="text">
              {t('Won by')}
            </th>
            <th scope="col">{t('On call')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ round, prize, winners, call }, index) => (
            <tr key={index}>
              <td>{formatNumber(round)}</td>
              <td class="text">{prize}</td>
              <th scope="row" class="text">
                {winners.length > 0 ? formatList(winners) : t('Nobody')}
              </th>
              <td>{call === undefined ? '–' : formatNumber(call)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
