import { loadPictures } from '../../print/images.ts';
import { type PrintJob, picturedEntries, textsOf } from '../../print/job.ts';
import { pagesOf } from '../../print/pages.ts';
import { unwrap } from '../failure.ts';
import { loadMedia } from '../load-media.ts';
import { inRequestedLocale } from '../locale.ts';
import { printToFile } from './print-to-file.ts';

/** Writes a job's cards with their logo and pictures, and gives the number of pages. */
export async function printJob(
  job: PrintJob,
  logoPath: string | undefined,
  path: string,
  lang: string | undefined,
): Promise<number> {
  const logo =
    logoPath === undefined ? undefined : unwrap(await (await import('./read-logo.ts')).readLogo(logoPath));
  const pictures = unwrap(await loadPictures(picturedEntries(job), loadMedia));
  return inRequestedLocale(() =>
    printToFile(
      { texts: textsOf(job), pages: (measure) => pagesOf({ ...job, logo, pictures }, measure) },
      path,
      lang,
    ),
  );
}
