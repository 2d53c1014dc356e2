import { useMemo } from 'preact/hooks';
import { needsArabic } from '../../../print/face.ts';
import { type Report, reportPages } from '../../../print/report.ts';
import { useLoadedOrNotice } from '../../ui/loaded.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { loadFace } from './browser-face.ts';
import { PrintButtons } from './print-buttons.tsx';
import { printForm } from './print-form.ts';

/** Downloads or prints a report, on the paper that was last chosen for cards. */
export function ReportButtons({ report, fileName }: { report: Report; fileName: string }) {
  const content = JSON.stringify(report);
  const withArabic = needsArabic([content]);
  const face = useLoadedOrNotice(() => loadFace(withArabic), [withArabic]);
  const { paper } = useValue(printForm);
  const pages = useMemo(() => face && reportPages(report, paper, face.measure), [face, paper, content]);
  return pages && face ? (
    <PrintButtons {...{ pages, face }} fileName={fileName.replace(/(\.pdf)?$/, '.pdf')} />
  ) : null;
}
