import * as v from 'valibot';
import { ok, type Result } from '../core/result.ts';
import { booleanField, oneOf, singleLine, validate, wholeNumber } from '../core/validate.ts';
import { MAX_CARDS } from '../games/bingo/card-id.ts';
import { checkCallable, TICKETS_IN_STRIP } from '../games/bingo/format.ts';
import { checkCardCount, type Series } from '../games/bingo/series.ts';
import { msg, t } from '../i18n/messages.ts';

export const PER_PAGE = [1, 2, 4, 6] as const;
export type PerPage = (typeof PER_PAGE)[number];
export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const DEFAULT_COUNT = 24;
const MAX_TITLE_LENGTH = 80;

/** Which cards of a series, and how they are printed. */
export interface PrintJob {
  readonly series: Series;
  /** The number of the first card. */
  readonly from: number;
  readonly count: number;
  readonly perPage: PerPage;
  readonly paper: Paper;
  readonly title: string;
  readonly callerSheet: boolean;
}

const schema = v.object({
  from: v.optional(wholeNumber(msg('The number of the first card'), 1, MAX_CARDS), 1),
  count: v.optional(wholeNumber(msg('The number of cards'), 1, MAX_CARDS), DEFAULT_COUNT),
  perPage: v.optional(oneOf(msg('The number of cards on a page'), PER_PAGE)),
  paper: v.optional(oneOf(msg('The paper'), PAPERS), 'a4'),
  title: v.optional(singleLine(msg('The title'), MAX_TITLE_LENGTH), ''),
  callerSheet: v.optional(booleanField('callerSheet'), false),
});

export function defaultPerPage({ format }: Pick<Series, 'format'>): PerPage {
  return format.kind === 90 ? TICKETS_IN_STRIP : 4;
}

/** `options` may come from outside. */
export function planJob(series: Series, options: unknown): Result<PrintJob> {
  const parsed = validate(schema, options, 'bad-option');
  if (!parsed.ok) return parsed;
  const { perPage = defaultPerPage(series), title, ...job } = parsed.value;
  const last = checkCardCount(series, job.from + job.count - 1);
  if (!last.ok) return last;
  const callable = checkCallable(job.callerSheet ? series.format.balls : 0);
  return callable.ok ? ok({ ...job, series, perPage, title: title || t('Bingo') }) : callable;
}

/** All the user's own text that may be printed. */
export function* textsOf({ series, title, callerSheet }: PrintJob): Generator<string> {
  yield title;
  for (const { word, clue } of series.entries) {
    yield word;
    if (callerSheet && clue) yield clue;
  }
}
