import { type Paper, paperOfRegion } from '../../print/paper.ts';
import { requestedLocale } from '../locale.ts';
import { systemLocales } from '../system-locale.ts';

/** By the region in `--locale`, or else the system's. As with the language, a script does not get the system's. */
export function defaultPaper(
  requested = requestedLocale(),
  env = process.stdout.isTTY ? process.env : undefined,
): Paper {
  if (requested?.includes('-')) return paperOfRegion(requested);
  return paperOfRegion((env && (env.LC_ALL || env.LC_PAPER || env.LANG || systemLocales(env)[0])) ?? '');
}
