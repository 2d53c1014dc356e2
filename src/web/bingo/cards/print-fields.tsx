import type { ComponentChildren } from 'preact';
import { t } from '../../../i18n/messages.ts';
import { defaultPerPage, PER_PAGE, type PrintedGame } from '../../../print/job.ts';
import type { Paper } from '../../../print/paper.ts';
import { CardFaceField } from '../../boards/bingo/format-fields.tsx';
import { Choice, TextField, Toggle } from '../../ui/fields.tsx';
import '../caller/fields.css';
import { changeForm, type PrintForm } from './print-form.ts';

const PER_PAGE_OPTIONS = PER_PAGE.map((count) => [count, String(count)] as const);

function featuresOf(games: readonly PrintedGame[]) {
  const formats = games.map(({ series }) => series.format);
  return {
    formats,
    hasFreeSquare: formats.some(({ freeCentre }) => freeCentre),
    wordColumns: formats.find(({ kind }) => kind === 'words')?.columns,
    hasPictures: games.some(({ series, show }) => !show && series.entries.some(({ picture }) => picture)),
  };
}

/** The form without what is left over from other cards, which has no field on screen to correct it. */
export function optionsFor(form: PrintForm, games: readonly PrintedGame[]): PrintForm {
  return { ...form, columnLetters: featuresOf(games).wordColumns ? form.columnLetters : undefined };
}

export function bindField<Key extends keyof PrintForm>(form: PrintForm, key: Key) {
  return { value: form[key], onChange: (value: PrintForm[Key]) => changeForm({ [key]: value }) };
}

interface PrintFieldsProps {
  readonly form: PrintForm;
  readonly games: readonly PrintedGame[];
  /** More fields for the folded part. */
  readonly children?: ComponentChildren;
}

/** How cards look on paper. */
export function PrintFields({ form, games, children }: PrintFieldsProps) {
  const { formats, hasFreeSquare, wordColumns, hasPictures } = featuresOf(games);
  return (
    <>
      {hasPictures && <CardFaceField {...bindField(form, 'show')} />}
      <Choice
        label={t('Cards on a page')}
        note={t('One to a page is large print.')}
        options={PER_PAGE_OPTIONS}
        {...bindField(form, 'perPage')}
        value={form.perPage ?? (formats.length > 0 ? defaultPerPage(formats) : undefined)}
      />
      <Choice<Paper>
        label={t('Paper')}
        options={[
          ['a4', t('A4')],
          ['letter', t('Letter', {}, 'paper size')],
        ]}
        {...bindField(form, 'paper')}
      />
      {games.length > 1 && (
        <Toggle
          label={t('Start each book on a new page')}
          {...bindField(form, 'newPage')}
          value={!!form.newPage}
        />
      )}
      <Toggle
        label={t("Add a caller's sheet")}
        note={t('Every ball or word, to tick off.')}
        {...bindField(form, 'callerSheet')}
      />
      {(children || hasFreeSquare || wordColumns) && (
        <details class="folded">
          <summary>{children ? t('Logo and more') : t('More on the cards')}</summary>
          <div class="stack">
            {children}
            {hasFreeSquare && (
              <TextField
                label={t('Text in the free square')}
                placeholder={t('FREE', {}, 'the free square')}
                {...bindField(form, 'freeText')}
                value={form.freeText ?? ''}
              />
            )}
            {wordColumns && (
              <TextField
                label={t('Column letters')}
                note={t('One for each column, like {example}.', { example: 'BINGO'.slice(0, wordColumns) })}
                {...bindField(form, 'columnLetters')}
                value={form.columnLetters ?? ''}
              />
            )}
          </div>
        </details>
      )}
    </>
  );
}
