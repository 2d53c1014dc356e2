import type { ComponentChildren } from 'preact';
import { counted, quoted } from '../../core/text.ts';
import type { ListSetting, WordList } from '../../words/import/word-list.ts';
import { Problem } from '../ui/fields.tsx';
import { languageName } from './language-field.tsx';
import { ListInput } from './list-input.tsx';
import { Report } from './paged.tsx';
import { CONTROL_NAMES, ReadingControls } from './reading-controls.tsx';
import type { Drafting } from './use-draft.ts';
import { WordTable } from './word-table.tsx';

const PREVIEW_ROWS = 6;

function withRemedy({ message, setting }: { message: string; setting?: ListSetting | undefined }): string {
  return setting ? `${message} To change that, use “${CONTROL_NAMES[setting]}”.` : message;
}

function summaryOf({ entries, skipped }: WordList, lang: string): string {
  const clues = entries.reduce((count, { clue }) => count + Number(clue !== undefined), 0);
  const withClues =
    clues === 0 ? '' : clues === entries.length ? ', with clues' : `, ${counted(clues, 'clue')}`;
  const left = skipped.length > 0 ? `. ${counted(skipped.length, 'line')} skipped` : '';
  return `${counted(entries.length, 'word')} in ${languageName(lang)}${withClues}${left}`;
}

interface DraftPanelProps {
  readonly title: string;
  readonly draft: Drafting;
  readonly lang: string;
  /** Fields that describe the list. */
  readonly fields?: ComponentChildren;
  /** What to do with the words, once there are some. */
  readonly children: ComponentChildren;
}

/** Where words come in, beside what was made of them. */
export function DraftPanel({ title, draft, lang, fields, children }: DraftPanelProps) {
  const { source, settings, list, refusal, isEmpty, busy } = draft;
  const doubts = [...(list?.notes ?? []), ...(refusal ? [refusal] : [])].flatMap(
    ({ setting }) => setting ?? [],
  );
  // A file that is too large, or no list at all, is beyond any setting.
  const canBeMended = list !== undefined || doubts.length > 0 || Object.keys(settings).length > 0;
  return (
    <section class={isEmpty ? 'panel list-draft' : 'panel list-draft begun'} aria-label={title}>
      <div class="stack">
        <h2>{title}</h2>
        <ListInput source={source} onChange={draft.setSource} />
      </div>
      <div class={isEmpty ? 'unseen' : 'stack preview'} aria-busy={busy}>
        <p class="list-tally" role="status">
          {list ? summaryOf(list, lang) : busy ? 'Reading…' : ''}
        </p>
        <Problem message={refusal && withRemedy(refusal)} />
        {list && (
          <>
            {list.notes.map((note) => (
              <p key={note.message} class="list-doubt">
                {withRemedy(note)}
              </p>
            ))}
            {children}
            <WordTable entries={list.entries} lang={lang} pageSize={PREVIEW_ROWS} />
            <Report
              open
              summary="Skipped lines"
              name="skipped lines"
              items={list.skipped}
              tell={({ line, text, reason }) => `Line ${line}, ${quoted(text)}, ${reason}.`}
            />
          </>
        )}
      </div>
      {!isEmpty && canBeMended && (
        <div class="stack settings">
          {fields}
          <ReadingControls
            settings={settings}
            onChange={(changed) => draft.change({ settings: changed })}
            list={draft.lastList}
            doubts={doubts}
            isFile={typeof source !== 'string'}
          />
        </div>
      )}
    </section>
  );
}
