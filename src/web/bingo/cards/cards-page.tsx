import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { seriesOfGame } from '../../../games/bingo/books.ts';
import { tieWarning } from '../../../games/bingo/card-wording.ts';
import { t } from '../../../i18n/messages.ts';
import { DEFAULT_COUNT, gamesOf, type PrintJob, planJob } from '../../../print/job.ts';
import { hashFor, IS_SINGLE_FILE, type PageProps } from '../../address.ts';
import { sourceInQuery, wordSourceSchema } from '../../lists/word-source.ts';
import { NumberField, TextField } from '../../ui/fields.tsx';
import { Page } from '../../ui/page.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { chooseCards } from '../caller/setup-form.ts';
import { type CardChoice, NEW_CARDS, useChosenCards } from './card-choice.ts';
import { CardChoiceFields } from './card-choice-fields.tsx';
import { CardPrinter } from './card-printer.tsx';
import { LogoField } from './logo-field.tsx';
import { bindField, optionsFor, PrintFields } from './print-fields.tsx';
import { cardLogo, changeForm, printForm } from './print-form.ts';
import { findPrinted, type PrintedSeries, recordPrinted } from './printed.ts';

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
  const logo = useValue(cardLogo) || undefined;
  const { choice } = form;
  const chosen = useChosenCards(choice);
  const isBooks = (form.games ?? 1) !== 1;
  const opened = useMemo(
    () => (chosen?.ok ? gamesOf(chosen.value.series, isBooks ? form.games : undefined) : chosen),
    [chosen, form.games],
  );
  const games = opened?.ok ? opened.value : [];
  const planned = useMemo(
    () =>
      opened?.ok
        ? planJob(games, {
            ...optionsFor(form, games),
            from: choice.source === 'new' ? undefined : form.from,
          })
        : opened,
    [opened, form],
  );
  const format = chosen?.ok ? chosen.value.series.format : undefined;
  const printed = choice.source === 'printed' ? findPrinted(choice.id) : undefined;

  function choose(next: CardChoice) {
    const known = next.source === 'printed' ? findPrinted(next.id) : undefined;
    changeForm({ choice: next, from: undefined, ...(known && { title: known.title, games: known.games }) });
  }

  /** From here on the form is about these cards, so that printing again gives the same series. */
  function onPrinted(job: PrintJob) {
    if (!chosen?.ok) return;
    const { words, lang } = chosen.value.options;
    const { series } = job.games[0];
    const id = seriesOfGame(series, 1).card(1).id ?? '';
    recordPrinted({
      id,
      title: job.title,
      last: job.from + job.count - 1,
      games: job.games.at(-1)?.inBook?.number,
      isReprint: choice.source !== 'new',
      words: words && [...words],
      lang,
      source: words && choice.words,
    });
    // A later game of a book, printed alone, stays chosen by its own ID.
    if (series.game > 1) return;
    changeForm({ choice: { ...choice, source: 'printed', id } });
    chooseCards(id);
  }

  return (
    <Page title={t('Print bingo cards')} accent="bingo">
      <CardPrinter {...{ planned, logo, onPrinted }} status={printed && <PrintedNotice printed={printed} />}>
        <CardChoiceFields value={choice} onChange={choose} newLabel={t('New cards')} />
        {format?.kind === 'words' && <p class="note">{tieWarning(format, ['full'])}</p>}
        <div class="fields">
          <NumberField
            label={isBooks ? t('How many books') : t('How many')}
            placeholder={DEFAULT_COUNT}
            {...bindField(form, 'count')}
          />
          {choice.source !== 'new' && (
            <NumberField
              label={isBooks ? t('Start at book') : t('Start at card')}
              placeholder={1}
              {...bindField(form, 'from')}
            />
          )}
          <NumberField label={t('Games in a book')} placeholder={1} {...bindField(form, 'games')} />
        </div>
        <TextField label={t('Title')} placeholder={t('Bingo')} {...bindField(form, 'title')} />
        <PrintFields {...{ form, games }}>
          <LogoField value={logo} onChange={(next) => cardLogo.set(next ?? '')} />
        </PrintFields>
      </CardPrinter>
    </Page>
  );
}

function describePrinted({ last, games, isReprint }: PrintedSeries): string {
  if (isReprint) {
    return t(
      'This series is saved on this device. It was first printed elsewhere, so for more cards, start after the highest number that has been printed.',
    );
  }
  return games
    ? t(
        'These books are saved on this device, up to book {last, number}. For more, start at book {next, number}.',
        { last, next: last + 1 },
      )
    : t(
        'These cards are saved on this device, up to card {last, number}. For more, start at card {next, number}.',
        { last, next: last + 1 },
      );
}

function PrintedNotice({ printed }: { printed: PrintedSeries }) {
  return (
    <div class="panel stack">
      <p>{describePrinted(printed)}</p>
      <p class="row">
        <a href={hashFor('caller', { cards: printed.id })}>{t('Call a game on these cards')}</a>
        {!IS_SINGLE_FILE && (
          <a href={hashFor('host', { cards: printed.id })}>{t('Host one with phones too')}</a>
        )}
      </p>
    </div>
  );
}
