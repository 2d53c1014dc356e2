import { picturesByWord, withPictures } from '../../games/bingo/card.ts';
import { tieWarning } from '../../games/bingo/card-wording.ts';
import { formatTitle } from '../../games/bingo/format.ts';
import { defaultPrizes } from '../../games/bingo/patterns.ts';
import { seriesFor } from '../../games/bingo/puzzle.ts';
import { t } from '../../i18n/messages.ts';
import { cardLabel, cardsOfJob, gameLabel, gamesOf, type PrintJob, planJob } from '../../print/job.ts';
import { BadInput, unwrap } from '../failure.ts';
import type { ListFlags } from '../flags/list-flags.ts';
import { loadWords } from '../load-words.ts';
import { inRequestedLocale } from '../locale.ts';
import { jsonLine, printMessage, writeLines } from '../output.ts';
import { cardText } from './card-text.ts';
import { defaultPaper } from './default-paper.ts';

export interface CardsFlags extends ListFlags {
  readonly seed?: string;
  readonly json?: true;
  readonly out?: string;
  readonly count?: number;
  readonly from?: number;
  readonly games?: number;
  readonly perPage?: number;
  readonly newPage?: true;
  readonly paper?: string;
  readonly title?: string;
  readonly logo?: string;
  readonly freeText?: string;
  readonly columnLetters?: string;
  readonly show?: string;
  readonly callerSheet?: true;
  readonly series?: string;
}

export async function makeCards(flags: CardsFlags): Promise<void> {
  const { seed, json, out, games, logo, paper, ...others } = flags;
  const { count, from, perPage, newPage, title, freeText, columnLetters, show, callerSheet, ...cardFlags } =
    others;
  checkFlags(flags);
  const options = await loadWords('bingo', cardFlags);
  const series = unwrap(seriesFor(options, seed));
  const job = unwrap(
    planJob(unwrap(gamesOf(series, games)), {
      ...others,
      paper: paper?.toLowerCase() ?? defaultPaper(),
      title: title || (await inRequestedLocale(async () => t('Bingo'))),
    }),
  );
  const { format, entries } = series;
  if (job.show === 'pictures' && !entries.some(({ picture }) => picture)) {
    throw new BadInput(t('These cards have no pictures to show. Give a list of words, and add --pictures.'));
  }

  if (out !== undefined) {
    const { printJob } = await import('./print-job.ts');
    const pages = await printJob(job, logo, out, typeof options.lang === 'string' ? options.lang : undefined);
    printMessage(games === undefined ? describeCards(job, pages, out) : describeBooks(job, pages, out));
  }
  if (json || out === undefined) await writeLines(json ? jsonLines(job) : textLines(job));
  if (job.freeText && !format.freeCentre)
    printMessage(t('These cards have no free square, so --free-text is not used.'));
  const warning = tieWarning(format, [...defaultPrizes(format), 'full']);
  if (warning && job.count > 1 && format.kind === 'words') printMessage(warning);
}

function checkFlags({ out, callerSheet, title, paper, logo, newPage, from, seed, series }: CardsFlags): void {
  if (out === undefined && (callerSheet || title !== undefined || paper !== undefined)) {
    throw new BadInput(
      t('--title, --paper and --caller-sheet are for printing. Name a file too: --out cards.pdf'),
    );
  }
  if (out === undefined && (newPage || logo !== undefined)) {
    throw new BadInput(t('--logo and --new-page are for printing. Name a file too: --out cards.pdf'));
  }
  if (from !== undefined && from > 1 && seed === undefined && series === undefined) {
    throw new BadInput(
      t('--from goes on with earlier cards. Give the ID of one of them too, with --series ID.'),
    );
  }
}

function* jsonLines(job: PrintJob): Generator<string> {
  const pictureOf = picturesByWord(job.show === 'words' ? [] : job.games[0].series.entries);
  for (const [{ series, inBook }, card] of cardsOfJob(job)) {
    yield jsonLine({
      ...withPictures(series.format, card, pictureOf),
      ...(inBook && { game: inBook.number }),
    });
  }
}

function* textLines(job: PrintJob): Generator<string> {
  const { freeText, columnLetters } = job;
  for (const [game, card] of cardsOfJob(job)) {
    if (card.number > job.from || game !== job.games[0]) yield '';
    const heading = [cardLabel(game, card.number), gameLabel(game)].filter(Boolean).join(' · ');
    yield* cardText(game.series.format, card, { heading, freeText, columnLetters });
  }
}

function describeCards({ games: [{ series }], from, count }: PrintJob, pages: number, file: string): string {
  const id = series.card(from).id ?? '';
  const last = from + count - 1;
  const written = t(
    'Wrote {count, plural, one {# {format} card} other {# {format} cards}} on {pages, plural, one {# page} other {# pages}} to {file}.',
    { count, format: formatTitle(series.format), pages, file },
  );
  const next =
    series.format.kind === 'words'
      ? t(
          'They end at card {last, number}. To call, check or add to them, give --series {id} and the same words.',
          { last, id },
        )
      : t('They end at card {last, number}. To call, check or add to them, give --series {id}.', {
          last,
          id,
        });
  return `${written}\n${next}`;
}

function describeBooks({ games, from, count }: PrintJob, pages: number, file: string): string {
  const ids = games.map(({ series }) => series.card(from).id ?? '');
  return [
    t(
      'Wrote {count, plural, one {# book} other {# books}} of {games, plural, one {# card} other {# cards}} on {pages, plural, one {# page} other {# pages}} to {file}.',
      { count, games: games.length, pages, file },
    ),
    t(
      'For more books, give --series {id} --from {next} with the same options. To call or check a game, give its series:',
      {
        id: ids[0] ?? '',
        next: from + count,
      },
    ),
    ...games.map((game, index) => `  --series ${ids[index]}  ${gameLabel(game)}`),
  ].join('\n');
}
