import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { formatName } from '../../../games/bingo/format.ts';
import { tieWarning } from '../../../games/bingo/wording.ts';
import { formatNumber } from '../../../i18n/format.ts';
import {
  DEFAULT_COUNT,
  DEFAULT_TITLE,
  defaultPerPage,
  type Paper,
  PER_PAGE,
  type PerPage,
  planJob,
} from '../../../print/job.ts';
import { pagesOf } from '../../../print/pages.ts';
import { hashFor } from '../../address.ts';
import { sourceInQuery, wordSourceSchema } from '../../lists/word-source.ts';
import type { PageProps } from '../../routes.ts';
import { Choice, NumberField, Problem, TextField, Toggle } from '../../ui/fields.tsx';
import { NOT_LOADED, useLoaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { chooseCards } from '../caller/setup-form.ts';
import { loadFace } from './browser-face.ts';
import { type CardChoice, NEW_CARDS, useChosenCards } from './card-choice.ts';
import { CardChoiceFields } from './card-choice-fields.tsx';
import { Preview } from './preview.tsx';
import { PrintButtons } from './print-buttons.tsx';
import { changeForm, type PrintForm, printForm } from './print-form.ts';
import { notePrinted, printedAs } from './printed.ts';
import './cards.css';

const PER_PAGE_OPTIONS = PER_PAGE.map((count) => [count, String(count)] as const);
const PAPER_OPTIONS = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
] as const;

/** `?list=ID` and `?pack=NAME` come from the page of a word list. */
export default function CardsPage({ address }: PageProps) {
  useLayoutEffect(() => {
    const words = sourceInQuery(address.query);
    if (!v.is(wordSourceSchema, words)) return;
    changeForm({ choice: { ...NEW_CARDS, kind: 'words', words }, from: undefined });
    // A reload must keep what is chosen from here on.
    history.replaceState(null, '', hashFor('cards'));
  }, []);
  const form = useValue(printForm);
  const { choice } = form;
  const chosen = useChosenCards(choice);
  const { value: face, failed } = useLoaded(loadFace);
  const planned = useMemo(() => (chosen?.ok ? planJob(chosen.value.series, form) : chosen), [chosen, form]);
  const job = planned?.ok ? planned.value : undefined;
  const pages = useMemo(() => job && face && pagesOf(job, face.measure), [job, face]);
  const format = chosen?.ok ? chosen.value.series.format : undefined;
  const printed = choice.source === 'printed' ? printedAs(choice.id) : undefined;

  function choose(next: CardChoice) {
    const known = next.source === 'printed' ? printedAs(next.id) : undefined;
    changeForm({ choice: next, from: undefined, ...(known && { title: known.title }) });
  }

  /** From here on the form is about these cards, so that printing again never deals others by surprise. */
  function onPrinted() {
    if (!job || !chosen?.ok) return;
    const { series: id, words, lang } = chosen.value.options;
    const last = job.from + job.count - 1;
    notePrinted({ id, title: job.title, kind: formatName(job.series.format), last, words, lang });
    changeForm({ choice: { ...choice, source: 'printed', id } });
    chooseCards(id);
  }

  return (
    <Page title="Print bingo cards" accent="bingo">
      <div class="side-by-side">
        <div class="stack">
          <CardChoiceFields value={choice} onChange={choose} newLabel="New cards" />
          {format?.kind === 'words' && <p class="note">{tieWarning(format, ['full'])}</p>}
          <PrintFields form={form} usualPerPage={format ? defaultPerPage({ format }) : undefined} />
          <Problem message={failed ? NOT_LOADED : planned?.ok === false ? planned.message : undefined} />
          {job && pages && face && <PrintButtons {...{ job, pages, face, onPrinted }} />}
          <div role="status">
            {printed && (
              <p class="panel">
                These cards are kept on this device, up to card {formatNumber(printed.last)}. For more, start
                at card {formatNumber(printed.last + 1)}.{' '}
                <a href={hashFor('caller', { cards: printed.id })}>Call a game on these cards</a>, or{' '}
                <a href={hashFor('host', { cards: printed.id })}>host one with phones too</a>.
              </p>
            )}
          </div>
        </div>
        {pages && face && <Preview {...{ pages, face }} />}
      </div>
    </Page>
  );
}

function PrintFields({ form, usualPerPage }: { form: PrintForm; usualPerPage: PerPage | undefined }) {
  const bind = <Key extends keyof PrintForm>(key: Key) => ({
    value: form[key],
    onChange: (value: PrintForm[Key]) => changeForm({ [key]: value }),
  });
  return (
    <>
      <div class="fields">
        <NumberField label="How many" placeholder={DEFAULT_COUNT} {...bind('count')} />
        {form.choice.source !== 'new' && (
          <NumberField label="Start at card" placeholder={1} {...bind('from')} />
        )}
      </div>
      <TextField label="Title" placeholder={DEFAULT_TITLE} {...bind('title')} />
      <Choice
        label="Cards on a page"
        note="One to a page is large print."
        options={PER_PAGE_OPTIONS}
        {...bind('perPage')}
        value={form.perPage ?? usualPerPage}
      />
      <Choice<Paper> label="Paper" options={PAPER_OPTIONS} {...bind('paper')} />
      <Toggle label="Add a caller's sheet" note="Every ball or word, to tick off." {...bind('callerSheet')} />
    </>
  );
}
