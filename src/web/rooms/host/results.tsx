import type { Host } from '../../../client/host.ts';
import { CATALOGUE } from '../../../games/catalogue.ts';
import type { ResultTable } from '../../../rooms/protocol.ts';
import { delimitedRows } from '../../../words/import/delimited.ts';
import { withoutFormulaGuard } from '../../../words/write-csv.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { Problem } from '../../ui/fields.tsx';
import { NOT_LOADED, useLoaded } from '../../ui/loaded.tsx';
import { costName, Leaderboard } from '../scores.tsx';
import { report } from '../status.tsx';
import type { ScreenProps } from './screen.ts';

/** The screen and the download show one table, so they cannot disagree. */
async function hardestFirst(host: Host) {
  const csv = await host.results('words');
  if (!csv.ok) return csv;
  const [, ...rows] = await delimitedRows(csv.value.replaceAll('\r\n', '\n'), ',');
  const secrets = rows.map(({ cells: [round, game, answer = '', players, solved, percent, cost] }) => {
    return { round, game, answer: withoutFormulaGuard(answer), players, solved, percent, cost };
  });
  return { ok: true, secrets } as const;
}

export function Results({ host }: ScreenProps) {
  const { room } = host;
  const { value, failed } = useLoaded(() => hardestFirst(host), [room.round, room.phase]);
  const secrets = value?.ok ? value.secrets : [];
  const isOneGame = secrets.every(({ game }) => game === CATALOGUE[room.game].title());

  async function save(table: ResultTable) {
    const csv = await host.results(table);
    if (csv.ok) download(`parlour-${host.code}-${table}.csv`, new Blob([csv.value], { type: 'text/csv' }));
    return csv;
  }

  return (
    <>
      <div class="room-menu">
        <Button onClick={() => report(save('players'))}>Download who solved what</Button>
        {secrets.length > 0 && <Button onClick={() => report(save('words'))}>Download what was hard</Button>}
      </div>
      <p class="note">Files for a spreadsheet (CSV), with every round of this room that has ended.</p>
      <Problem message={failed ? NOT_LOADED : value?.ok === false ? value.message : undefined} />
      {room.mode === 'hall' && <Leaderboard room={room} of="total" title="Winners on phones" />}
      {secrets.length > 0 && (
        <section class="room-hardest">
          <h3>Hardest first</h3>
          <table>
            <thead>
              <tr>
                <th scope="col">Answer</th>
                <th scope="col">Solved by</th>
                <th scope="col">Average {isOneGame ? costName(room.game) : 'misses or moves'}</th>
              </tr>
            </thead>
            <tbody>
              {secrets.map(({ round, answer, players, solved, percent, cost }) => (
                <tr key={round}>
                  <th scope="row">
                    <bdi>{answer}</bdi>
                  </th>
                  <td class="room-share" style={{ '--progress': `${percent}%` }}>
                    {solved} of {players}
                  </td>
                  <td>{cost}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </>
  );
}
