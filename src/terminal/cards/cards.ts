import { formatTitle } from '../../games/bingo/format.ts';
import { defaultPrizes } from '../../games/bingo/patterns.ts';
import { seriesFor } from '../../games/bingo/puzzle.ts';
import { cardsOf } from '../../games/bingo/series.ts';
import { tieWarning } from '../../games/bingo/card-wording.ts';
import { t } from '../../i18n/messages.ts';
import { type PrintJob, planJob } from '../../print/job.ts';
import { BadInput, unwrap } from '../failure.ts';
import type { ListFlags } from '../flags/list-flags.ts';
import { loadWords } from '../load-words.ts';
import { jsonLine, printMessage, writeLines } from '../output.ts';
import { cardText } from './card-text.ts';

export interface CardsFlags extends ListFlags {
  readonly seed?: string;
  readonly json?: true;
  readonly out?: string;
  readonly count?: number;
  readonly from?: number;
  readonly perPage?: number;
  readonly paper?: string;
  readonly title?: string;
  readonly callerSheet?: true;
  readonly series?: string;
}

export async function makeCards(flags: CardsFlags): Promise<void> {
  const { seed, json, out, count, from, perPage, paper, title, callerSheet, ...cardFlags } = flags;
  if (out === undefined && (callerSheet || title !== undefined || paper !== undefined)) {
    throw new BadInput(
      t('--title, --paper and --caller-sheet are for printing. Name a file too: --out cards.pdf'),
    );
  }
  if (from !== undefined && from > 1 && seed === undefined && flags.series === undefined) {
    throw new BadInput(
      t('--from goes on with earlier cards. Give the ID of one of them too, with --series ID.'),
    );
  }
  const options = await loadWords('bingo', cardFlags);
  const series = unwrap(seriesFor(options, seed));
  const job = unwrap(
    planJob(series, { count, from, perPage, paper: paper?.toLowerCase(), title, callerSheet }),
  );

  if (out !== undefined) {
    const { printToFile } = await import('./print-to-file.ts');
    const pages = await printToFile(job, out, typeof options.lang === 'string' ? options.lang : undefined);
    const written = t(
      'Wrote {count, plural, one {# {format} card} other {# {format} cards}} on {pages, plural, one {# page} other {# pages}} to {file}.',
      { count: job.count, format: formatTitle(series.format), pages, file: out },
    );
    printMessage(`${written}\n${nextSteps(job)}`);
  }
  if (json || out === undefined) await writeLines(linesOf(job, json));
  const warning = tieWarning(series.format, [...defaultPrizes(series.format), 'full']);
  if (warning && job.count > 1 && series.format.kind === 'words') printMessage(warning);
}

function* linesOf({ series, count, from }: PrintJob, json: boolean | undefined): Generator<string> {
  for (const card of cardsOf(series, count, from)) {
    if (json) yield jsonLine(card);
    else yield* [...(card.number > from ? [''] : []), ...cardText(series.format, card)];
  }
}

function nextSteps({ series, from, count }: PrintJob): string {
  const id = series.card(from).id ?? '';
  const last = from + count - 1;
  return series.format.kind === 'words'
    ? t(
        'They end at card {last, number}. To call, check or add to them, give --series {id} and the same words.',
        { last, id },
      )
    : t('They end at card {last, number}. To call, check or add to them, give --series {id}.', { last, id });
}
