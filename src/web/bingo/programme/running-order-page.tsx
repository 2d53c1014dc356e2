import { useMemo } from 'preact/hooks';
import { localize, t } from '../../../i18n/messages.ts';
import { joinLabels } from '../../../play/bingo/programme/labels.ts';
import type { Programme } from '../../../play/bingo/programme/programme.ts';
import { LOAD_FAILED } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { ReportButtons } from '../cards/report-buttons.tsx';
import { BackToProgramme } from './back-link.tsx';
import { runningOrderReport } from './reports.ts';
import { useTimetable } from './use-timetable.ts';

export default function RunningOrderPage({ programme }: { programme: Programme }) {
  const { timetable, failed } = useTimetable(programme);
  const report = useMemo(
    () => timetable && runningOrderReport(programme, timetable),
    [programme, JSON.stringify(timetable)],
  );
  return (
    <Page title={t('Running order')} accent="bingo">
      <BackToProgramme programme={programme} />
      {report ? (
        <>
          <ReportButtons fileName="running-order" report={report} />
          <section class="panel stack">
            <h2 dir="auto">{report.title}</h2>
            <p>{report.note}</p>
            {report.sections.map(({ heading, rows = [] }, index) => (
              <div key={index}>
                <h3>{heading}</h3>
                {rows.map((cells, row) => (
                  <p key={row}>{joinLabels(cells)}</p>
                ))}
              </div>
            ))}
          </section>
        </>
      ) : (
        <p role="status">{failed ? localize(LOAD_FAILED) : t('Working it out…')}</p>
      )}
    </Page>
  );
}
