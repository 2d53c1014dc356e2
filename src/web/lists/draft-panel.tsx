import type { ComponentChildren } from 'preact';
import { reasonOf } from '../../core/result.ts';
import { localize, type Message, t } from '../../i18n/messages.ts';
import { describeSkipped } from '../../words/import/skipped.ts';
import type { ListNote, ListRefusal, ListSetting, WordList } from '../../words/import/word-list.ts';
import { countPictures } from '../../words/media.ts';
import { Button } from '../ui/button.tsx';
import { Problem, Toggle } from '../ui/fields.tsx';
import { languageName } from '../ui/language-name.ts';
import { CONTROL_NAMES, ImportSettings } from './import-settings.tsx';
import { ListInput } from './list-input.tsx';
import type { PhotoImport } from './media/use-photo-import.tsx';
import { usePictureEditor } from './media/use-picture-editor.tsx';
import { Report } from './paged.tsx';
import type { DraftState } from './use-draft.ts';
import { WordTable } from './word-table.tsx';

const PREVIEW_ROWS = 6;
const PICTURE_PREVIEW_ROWS = 20;

/** The note, and the control that changes its setting if it has one. */
function withControl(note: Message & { setting?: ListSetting }, control?: string): string {
  return note.setting
    ? t('{note} To change that, use “{control}”.', {
        note: reasonOf(note),
        control: control ?? CONTROL_NAMES[note.setting],
      })
    : localize(note);
}

/** Without a grid or a list of sheets to choose from, the way out is to drop the choice. */
function describeRefusal(refusal: ListRefusal): string {
  const needsTable = refusal.setting && !['lang', 'encoding'].includes(refusal.setting);
  return withControl(refusal, needsTable && !refusal.grid ? t('Reset to automatic') : undefined);
}

function summaryOf({ entries, skipped }: WordList, lang: string): string {
  const words = entries.length;
  const clues = entries.reduce((count, { clue }) => count + Number(clue !== undefined), 0);
  const language = languageName(lang);
  const summary =
    clues === words
      ? t('{words, plural, one {# word} other {# words}} in {language}, with clues', { words, language })
      : t(
          '{words, plural, one {# word} other {# words}} in {language}{clues, plural, =0 {} one {, # clue} other {, # clues}}',
          { words, language, clues },
        );
  return skipped.length > 0
    ? `${summary} · ${t('{count, plural, one {# line} other {# lines}} skipped', { count: skipped.length })}`
    : summary;
}

function Note({ note, draft }: { note: ListNote; draft: DraftState }) {
  const { suggestion } = note;
  return (
    // Nearly every table has a note about its first row, so that one is not styled as a warning.
    <div class={note.setting === 'startRow' ? 'note' : 'list-warning'}>
      <p>{suggestion ? localize(note) : withControl(note)}</p>
      {suggestion && (
        <Button onClick={() => draft.change({ settings: { ...draft.settings, ...suggestion } })}>
          {t('Swap words and clues')}
        </Button>
      )}
    </div>
  );
}

/** The words as they will be saved, with their pictures. */
function Preview({ draft, list, lang }: { draft: DraftState; list: WordList; lang: string }) {
  const { entries, matches = 0, isOn = false } = { ...list, ...draft.pictured };
  const editor = usePictureEditor(lang, draft.choosePicture);
  const count = countPictures(entries);
  const hasPictures = isOn || count > 0;
  const total = entries.length;
  return (
    <>
      {draft.pictured && (
        <Toggle
          label={t('Add pictures')}
          note={
            hasPictures
              ? t('{count, number} of {total, number} have one. Tap a picture or a + to choose.', {
                  count,
                  total,
                })
              : t('Found by name: {matches, number} of {total, number}.', { matches, total })
          }
          value={draft.pictures ?? isOn}
          onChange={(pictures) => draft.change({ pictures })}
        />
      )}
      <WordTable
        {...{ entries, lang }}
        pageSize={hasPictures ? PICTURE_PREVIEW_ROWS : PREVIEW_ROWS}
        pictureEditor={hasPictures ? editor : undefined}
      />
      {editor.dialog}
    </>
  );
}

interface DraftPanelProps {
  readonly photos: PhotoImport;
  readonly title: string;
  readonly draft: DraftState;
  readonly lang: string;
  /** Fields that describe the list. */
  readonly fields?: ComponentChildren;
  /** What to do with the words, once there are some. */
  readonly children: ComponentChildren;
}

/** The input for words, beside a preview of what was read. */
export function DraftPanel({ title, draft, lang, photos, fields, children }: DraftPanelProps) {
  const { settings, list, refusal, isEmpty, busy } = draft;
  const uncertain = [...(list?.notes ?? []), ...(refusal ? [refusal] : [])].flatMap(
    ({ setting }) => setting ?? [],
  );
  const { grid, sheets } = list ?? refusal ?? {};
  // No setting helps a file that is too large, or is not a list.
  const hasSettings =
    Boolean(grid?.rows.length || sheets?.length) || uncertain.length + Object.keys(settings).length > 0;
  return (
    <section class={isEmpty ? 'panel list-draft' : 'panel list-draft started'} aria-label={title}>
      <div class="stack">
        <h2>{title}</h2>
        <ListInput
          text={draft.text}
          fileName={draft.file?.name}
          onEdit={(text) => (text === '' ? draft.clear() : draft.change({ text }))}
          onReplace={draft.start}
          photos={photos}
        />
      </div>
      <div class={isEmpty ? 'visually-hidden' : 'stack preview'} aria-busy={busy}>
        <p class="list-summary" role="status">
          {list ? summaryOf(list, lang) : busy ? t('Reading…') : ''}
        </p>
        <Problem message={refusal && describeRefusal(refusal)} />
        {list && (
          <>
            {list.notes.map((note) => (
              <Note key={note.message} {...{ note, draft }} />
            ))}
            {children}
            <Preview {...{ draft, list, lang }} />
            <Report open summary={t('Skipped lines')} items={list.skipped} describe={describeSkipped} />
          </>
        )}
      </div>
      {!isEmpty && hasSettings && (
        <div class="stack settings">
          {fields}
          <ImportSettings
            {...{ settings, uncertain, ...(grid && { grid }), ...(sheets && { sheets }) }}
            onChange={(changed) => draft.change({ settings: changed })}
            isFile={draft.file !== undefined}
          />
        </div>
      )}
    </section>
  );
}
