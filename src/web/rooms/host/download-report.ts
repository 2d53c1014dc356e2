import type { Host } from '../../../client/host.ts';
import type { Outcome } from '../../../core/result.ts';
import type { ResultTable } from '../../../rooms/protocol.ts';
import { csvChunks } from '../../../rooms/report-csv.ts';
import { downloadCsv } from '../../classes/download-csv.ts';

/** Writes the table here, and not on the server, so that it is in the host's language. */
export async function downloadReport(host: Host, table: ResultTable): Promise<Outcome> {
  const report = await host.report();
  if (!report.ok) return report;
  downloadCsv(`parlour-${host.code}-${table}`, (separator) =>
    [...csvChunks(report.value, table, separator)].join(''),
  );
  return { ok: true };
}
