import { useMemo, useState } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { sheetCsv } from '../../play/classes/csv.ts';
import { type PackedMark, percentOf, unpackMark } from '../../play/classes/marks.ts';
import type { Task } from '../../play/classes/school-class.ts';
import { sheetOf } from '../../play/classes/summaries.ts';
import { describeAssignment } from '../homework/name-form.tsx';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import { Page } from '../ui/page.tsx';
import { AddResults } from './add-results.tsx';
import { downloadCsv } from './download-csv.ts';
import { EditTaskButton, type TaskProps } from './edit-task.tsx';
import { bandOf, handedInText, kindAndDate, percentText, scoreText } from './figures.ts';
import { HardestWords } from './hardest-words.tsx';
import { classHash, shareHash } from './hashes.ts';
import { PupilDialog } from './pupil-dialog.tsx';
import { PupilHeader, ScrollTable } from './scroll-table.tsx';

/** The marks for one piece of homework, or one room. */
export function SheetPage({ book, schoolClass, task }: TaskProps) {
  const [opened, setOpened] = useState<string>();
  const sheet = useMemo(() => sheetOf(schoolClass, task), [schoolClass, task]);
  const isHomework = task.kind === 'homework';
  const back = (
    <a class="button quiet" href={classHash(schoolClass.id)} dir="auto">
      {schoolClass.name}
    </a>
  );
  const exportCsv = () =>
    downloadCsv(`${schoolClass.name} ${task.title}`, (separator) => sheetCsv(schoolClass, task, separator));
  return (
    <Page title={task.title} actions={back} class="marks-page">
      <div class="section-head">
        <div>
          <h2>{handedInText(schoolClass, task)}</h2>
          <p class="soft">{isHomework ? describeAssignment(task) : kindAndDate(task)}</p>
        </div>
        <p class="row">
          {isHomework && (
            <a class="button" href={shareHash(task.id)}>
              {t('Give out again')}
            </a>
          )}
          {sheet.rows.length > 0 && <Button onClick={exportCsv}>{t('Export CSV')}</Button>}
          <EditTaskButton {...{ book, schoolClass, task }} />
        </p>
      </div>
      {sheet.rows.length > 0 && <SheetTable {...{ sheet, task }} onOpen={setOpened} />}
      {sheet.missing.length > 0 && (
        <section class="stack">
          <h2>{isHomework ? t('Not handed in') : t('Did not take part')}</h2>
          <p class="row">
            {sheet.missing.map((name) => (
              <Button key={name} onClick={() => setOpened(name)}>
                {name}
              </Button>
            ))}
          </p>
        </section>
      )}
      <HardestWords
        {...{ schoolClass }}
        tasks={[task]}
        note={t('How often each was found on the first try.')}
      />
      {isHomework && <AddResults book={book} taskId={task.id} />}
      {opened && (
        <PupilDialog {...{ schoolClass, task }} name={opened} onClose={() => setOpened(undefined)} />
      )}
    </Page>
  );
}

function SheetTable(props: {
  sheet: ReturnType<typeof sheetOf>;
  task: Task;
  onOpen: (name: string) => void;
}) {
  const { sheet, task, onOpen } = props;
  return (
    <>
      <ScrollTable label={t('Words found on the first try')}>
        <thead>
          <tr>
            <th scope="col">{t('Pupil')}</th>
            <th scope="col">{t('Total')}</th>
            {task.entries.map(({ word }) => (
              <th key={word} scope="col" dir="auto" lang={task.lang}>
                {word}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheet.rows.map(({ name, score, isLate, marks }) => (
            <tr key={name}>
              <PupilHeader {...{ name, onOpen }} />
              <td data-band={bandOf(score)}>
                <b>{scoreText(score)}</b> {isLate && <small>{t('late', {}, 'homework')}</small>}
              </td>
              {task.entries.map(({ word }, index) => (
                <MarkCell key={word} mark={marks[index] ?? null} />
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t('Whole class')}</th>
            {[sheet.total, ...sheet.words].map((score, column) => (
              <td key={column} data-band={bandOf(score)}>
                {percentText(percentOf(score))}
              </td>
            ))}
          </tr>
        </tfoot>
      </ScrollTable>
      <p class="note">
        {t('A tick is a word found on the first try, and a star is a hint.')}{' '}
        {t(
          '{game, select, bulls {Small numbers are guesses.} room {Small numbers are misses or moves.} other {Small numbers are misses.}}',
          { game: task.kind === 'room' ? 'room' : task.settings.game },
        )}
      </p>
    </>
  );
}

function MarkCell({ mark }: { mark: PackedMark }) {
  if (mark === null) {
    return (
      <td>
        <span aria-hidden="true">–</span>
        <span class="visually-hidden">{t('not played', {}, 'a word')}</span>
      </td>
    );
  }
  const { isFound, isHinted, cost } = unpackMark(mark);
  return (
    <td class="mark-cell" data-band={isFound ? 'high' : 'low'}>
      <Icon name={isFound ? 'tick' : 'close'} />
      <span class="visually-hidden">{isFound ? t('found', {}, 'a word') : t('missed', {}, 'a word')} </span>
      {isFound && cost > 0 && <sub>{cost}</sub>}
      {isHinted && (
        <b role="img" aria-label={t('Hint')}>
          *
        </b>
      )}
    </td>
  );
}
