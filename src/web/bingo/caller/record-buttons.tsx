import { useMemo } from 'preact/hooks';
import { regionalLocale } from '../../../i18n/locale.ts';
import { t } from '../../../i18n/messages.ts';
import type { Programme } from '../../../play/bingo/programme/programme.ts';
import type { PlayedGame } from '../../../play/bingo/progress.ts';
import { recordToCsv } from '../../../play/bingo/record-csv.ts';
import { localDate } from '../../../play/daily/calendar.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { ReportButtons } from '../cards/report-buttons.tsx';
import { recordReport } from '../programme/reports.ts';

interface RecordButtonsProps {
  readonly games: readonly PlayedGame[];
  readonly programme: Programme | undefined;
}

export default function RecordButtons({ games, programme }: RecordButtonsProps) {
  const today = new Date();
  const fileName = `bingo-record-${localDate(today)}`;
  const report = useMemo(
    () => recordReport(games, programme, today.toLocaleDateString(regionalLocale(), { dateStyle: 'long' })),
    [JSON.stringify(games), programme?.name, programme?.logo],
  );
  const saveCsv = () => download(`${fileName}.csv`, new Blob([recordToCsv(games)], { type: 'text/csv' }));
  return (
    <>
      <ReportButtons fileName={fileName} report={report} />
      <p>
        <Button onClick={saveCsv}>{t('Download CSV')}</Button>
      </p>
    </>
  );
}
