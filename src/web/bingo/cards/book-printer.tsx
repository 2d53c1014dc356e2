import { useMemo, useState } from 'preact/hooks';
import type { Result } from '../../../core/result.ts';
import type { Colour } from '../../../games/bingo/colours.ts';
import { type BingoOptions, seriesFor } from '../../../games/bingo/puzzle.ts';
import { t } from '../../../i18n/messages.ts';
import { DEFAULT_COUNT, type PrintedGame, planJob } from '../../../print/job.ts';
import { NumberField } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { CardPrinter } from './card-printer.tsx';
import { optionsFor, PrintFields } from './print-fields.tsx';
import { printForm } from './print-form.ts';

interface BookGame {
  /** They name the series, with its words and what its cards show. */
  readonly options: BingoOptions;
  readonly colour: Colour;
}

interface BookPrinterProps {
  readonly title: string;
  readonly logo?: string | undefined;
  readonly games: readonly BookGame[];
  /** The first values of the fields. */
  readonly from?: number | undefined;
  readonly count?: number | undefined;
  readonly onPrinted: (lastBook: number) => void;
}

function toPrintedGame({ options, colour }: BookGame, index: number): Result<PrintedGame> {
  const series = seriesFor(options);
  const inBook = { number: index + 1, colour };
  return series.ok ? { ok: true, value: { series: series.value, inBook, show: options.show } } : series;
}

/** Prints books whose games may differ in format. */
export function BookPrinter({ title, logo, onPrinted, ...props }: BookPrinterProps) {
  const form = useValue(printForm);
  const [from, setFrom] = useState(props.from);
  const [count, setCount] = useState(props.count);
  const opened = useMemo(() => props.games.map(toPrintedGame), [JSON.stringify(props.games)]);
  const games = opened.flatMap((game) => (game.ok ? game.value : []));
  const planned = useMemo(
    () =>
      opened.find((game) => !game.ok) ?? planJob(games, { ...optionsFor(form, games), title, from, count }),
    [opened, form, title, from, count],
  );
  return (
    <CardPrinter {...{ planned, logo }} onPrinted={(job) => onPrinted(job.from + job.count - 1)}>
      <div class="fields">
        <NumberField
          label={t('How many books')}
          placeholder={DEFAULT_COUNT}
          value={count}
          onChange={setCount}
        />
        <NumberField label={t('Start at book')} placeholder={1} value={from} onChange={setFrom} />
      </div>
      <PrintFields {...{ form, games }} />
    </CardPrinter>
  );
}
