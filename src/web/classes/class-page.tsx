import { useMemo, useState } from 'preact/hooks';
import { ok } from '../../core/result.ts';
import { validate } from '../../core/validate.ts';
import { t } from '../../i18n/messages.ts';
import { classCsv } from '../../play/classes/csv.ts';
import { percentOf, type Score } from '../../play/classes/marks.ts';
import { addPupils } from '../../play/classes/pupils.ts';
import { classNameSchema, type Pupil, type SchoolClass } from '../../play/classes/school-class.ts';
import { countHandedIn, scoreIn, sortedPupils } from '../../play/classes/summaries.ts';
import { hashFor } from '../address.ts';
import { Button } from '../ui/button.tsx';
import { Page } from '../ui/page.tsx';
import { changeClass, confirmPermanentDelete } from './actions.ts';
import { deleteClass } from './class-store.ts';
import { downloadCsv } from './download-csv.ts';
import { bandOf, handedInText, kindAndDate, percentText } from './figures.ts';
import { HardestWords } from './hardest-words.tsx';
import { BOOK_HASH, sheetHash } from './hashes.ts';
import { PupilDialog } from './pupil-dialog.tsx';
import { PupilHeader, ScrollTable } from './scroll-table.tsx';
import { TextForm } from './text-form.tsx';

const RECENT_TASKS = 4;

export function ClassPage({ schoolClass }: { schoolClass: SchoolClass }) {
  const { id, name, pupils, tasks } = schoolClass;
  const [opened, setOpened] = useState<string>();
  const table = useMemo(() => <ClassTable {...{ schoolClass }} onOpen={setOpened} />, [schoolClass]);
  const marked = tasks.filter((task) => countHandedIn(schoolClass, task) > 0).slice(-RECENT_TASKS);

  const rename = (typed: string) =>
    changeClass(id, (latest) => {
      const valid = validate(classNameSchema, typed, 'bad-name');
      return valid.ok ? ok({ ...latest, name: valid.value }) : valid;
    });
  async function remove() {
    const detail = t('The class, its pupils’ names and all their marks are erased from this device.');
    if (await confirmPermanentDelete(name, detail, () => deleteClass(id))) location.replace(BOOK_HASH);
  }

  const back = (
    <a class="button quiet" href={BOOK_HASH}>
      {t('Mark book')}
    </a>
  );
  return (
    <Page title={name} actions={back} class="marks-page">
      <p class="row">
        <a class="button primary" href={hashFor('classes/new', { class: id })}>
          {t('Set homework')}
        </a>
        {pupils.length > 0 && (
          <Button onClick={() => downloadCsv(name, (separator) => classCsv(schoolClass, separator))}>
            {t('Export CSV')}
          </Button>
        )}
      </p>
      {tasks.length > 0 && (
        <ul class="recent-tasks">
          {tasks
            .slice(-RECENT_TASKS)
            .reverse()
            .map((task) => (
              <li key={task.id}>
                <a href={sheetHash(task.id)}>
                  <b dir="auto">{task.title}</b> <span class="note">{kindAndDate(task)}</span>{' '}
                  <span class="note">{handedInText(schoolClass, task)}</span>
                </a>
              </li>
            ))}
        </ul>
      )}
      {(pupils.length > 0 || tasks.length > RECENT_TASKS) && table}
      {pupils.length > 0 && (
        <p class="note">
          {t('Choose a name to see that pupil’s progress, or to rename, merge or delete them.')}
        </p>
      )}
      <HardestWords
        {...{ schoolClass }}
        tasks={marked}
        note={t('How often each was found on the first try, in the latest homework and rooms.')}
      />
      <section class="panel">
        <TextForm
          label={t('Add pupils')}
          note={t('Paste one name on each line. Pupils who hand in are also added by themselves.')}
          submitLabel={t('Add names')}
          isMultiline
          onSubmit={(text) => changeClass(id, (latest) => addPupils(latest, text))}
        />
      </section>
      <details class="folded">
        <summary>{t('Rename or delete this class')}</summary>
        <div class="stack">
          <TextForm
            label={t('Name of the class')}
            initial={name}
            submitLabel={t('Rename')}
            onSubmit={rename}
          />
          <p>
            <Button onClick={remove}>{t('Delete class')}</Button>
          </p>
        </div>
      </details>
      {opened && <PupilDialog {...{ schoolClass }} name={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}

function ClassTable({ schoolClass, onOpen }: { schoolClass: SchoolClass; onOpen: (name: string) => void }) {
  const latestFirst = [...schoolClass.tasks].reverse();
  const cell = (score: Score, column: number) => (
    <td key={column} data-band={bandOf(score)}>
      {percentText(percentOf(score))}
    </td>
  );
  const cells = (pupils: readonly Pupil[]) =>
    [latestFirst, ...latestFirst.map((task) => [task])].map((tasks) => scoreIn(pupils, tasks)).map(cell);
  return (
    <ScrollTable label={t('Words found on the first try')}>
      <thead>
        <tr>
          <th scope="col">{t('Pupil')}</th>
          <th scope="col">{t('Overall')}</th>
          {latestFirst.map((task) => (
            <th key={task.id} scope="col">
              <a href={sheetHash(task.id)} dir="auto">
                {task.title}
              </a>
              <small>{kindAndDate(task)}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sortedPupils(schoolClass).map((pupil) => (
          <tr key={pupil.name}>
            <PupilHeader name={pupil.name} onOpen={onOpen} />
            {cells([pupil])}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('Whole class')}</th>
          {cells(schoolClass.pupils)}
        </tr>
      </tfoot>
    </ScrollTable>
  );
}
