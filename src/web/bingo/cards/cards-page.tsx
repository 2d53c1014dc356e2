import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { tieWarning } from '../../../games/bingo/card-wording.ts';
import { localize, t } from '../../../i18n/messages.ts';
import {
  DEFAULT_COUNT,
  defaultPerPage,
  type Paper,
  PER_PAGE,
  type PerPage,
  planJob,
} from '../../../print/job.ts';
import { pagesOf } from '../../../print/pages.ts';
import { hashFor, IS_SINGLE_FILE, type PageProps } from '../../address.ts';
import { sourceInQuery, wordSourceSchema } from '../../lists/word-source.ts';
import { Choice, NumberField, Problem, TextField, Toggle } from '../../ui/fields.tsx';
import { LOAD_FAILED, useLoaded } from '../../ui/loaded.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { chooseCards } from '../caller/setup-form.ts';
import { loadFace } from './browser-face.ts';
import { type CardChoice, NEW_CARDS, useChosenCards } from './card-choice.ts';
import { CardChoiceFields } from './card-choice-fields.tsx';
import { Preview } from './preview.tsx';
import { PrintButtons } from './print-buttons.tsx';
import { changeForm, type PrintForm, printForm } from './print-form.ts';
import { findPrinted, type PrintedSeries, recordPrinted } from './printed.ts';
import './cards.css';

const PER_PAGE_OPTIONS = PER_PAGE.map((count) => [count, String(count)] as const);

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
  const planned = useMemo(
    () =>
      chosen?.ok
        ? planJob(chosen.value.series, { ...form, from: choice.source === 'new' ? undefined : form.from })
        : chosen,
    [chosen, form],
  );
  const job = planned?.ok ? planned.value : undefined;
  const pages = useMemo(() => job && face && pagesOf(job, face.measure), [job, face]);
  const format = chosen?.ok ? chosen.value.series.format : undefined;
  const printed = choice.source === 'printed' ? findPrinted(choice.id) : undefined;

  function choose(next: CardChoice) {
    const known = next.source === 'printed' ? findPrinted(next.id) : undefined;
    changeForm({ choice: next, from: undefined, ...(known && { title: known.title }) });
  }

  /** From here on the form is about these cards, so that printing again gives the same series. */
  function onPrinted() {
    if (!job || !chosen?.ok) return;
    const { series: id, words, lang } = chosen.value.options;
    const last = job.from + job.count - 1;
    const source = words && choice.words;
    recordPrinted({
      id,
      title: job.title,
      last,
      isReprint: choice.source !== 'new',
      words: words && [...words],
      lang,
      source,
    });
    changeForm({ choice: { ...choice, source: 'printed', id } });
    chooseCards(id);
  }

  return (
    <Page title={t('Print bingo cards')} accent="bingo">
      <div class="side-by-side">
        <div class="stack">
          <CardChoiceFields value={choice} onChange={choose} newLabel={t('New cards')} />
          {format?.kind === 'words' && <p class="note">{tieWarning(format, ['full'])}</p>}
          <PrintFields form={form} usualPerPage={format ? defaultPerPage({ format }) : undefined} />
          <Problem
            message={failed ? localize(LOAD_FAILED) : planned?.ok === false ? localize(planned) : undefined}
          />
          {job && pages && face && <PrintButtons {...{ job, pages, face, onPrinted }} />}
          <div role="status">{printed && <PrintedNotice printed={printed} />}</div>
        </div>
        {pages && face && <Preview {...{ pages, face }} />}
      </div>
    </Page>
  );
}

function PrintedNotice({ printed: { id, last, isReprint } }: { printed: PrintedSeries }) {
  return (
    <div class="panel stack">
      <p>
        {isReprint
          ? t(
              'This series is saved on this device. It was first printed elsewhere, so for more cards, start after the highest number that has been printed.',
            )
          : t(
              'These cards are saved on this device, up to card {last, number}. For more, start at card {next, number}.',
              { last, next: last + 1 },
            )}
      </p>
      <p class="row">
        <a href={hashFor('caller', { cards: id })}>{t('Call a game on these cards')}</a>
        {!IS_SINGLE_FILE && <a href={hashFor('host', { cards: id })}>{t('Host one with phones too')}</a>}
      </p>
    </div>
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
        <NumberField label={t('How many')} placeholder={DEFAULT_COUNT} {...bind('count')} />
        {form.choice.source !== 'new' && (
          <NumberField label={t('Start at card')} placeholder={1} {...bind('from')} />
        )}
      </div>
      <TextField label={t('Title')} placeholder={t('Bingo')} {...bind('title')} />
      <Choice
        label={t('Cards on a page')}
        note={t('One to a page is large print.')}
        options={PER_PAGE_OPTIONS}
        {...bind('perPage')}
        value={form.perPage ?? usualPerPage}
      />
      <Choice<Paper>
        label={t('Paper')}
        options={[
          ['a4', t('A4')],
          ['letter', t('Letter', {}, 'paper size')],
        ]}
        {...bind('paper')}
      />
      <Toggle
        label={t("Add a caller's sheet")}
        note={t('Every ball or word, to tick off.')}
        {...bind('callerSheet')}
      />
    </>
  );
}
