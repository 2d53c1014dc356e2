import { useState } from 'preact/hooks';
import { ok } from '../../core/result.ts';
import { t } from '../../i18n/messages.ts';
import { deleteTask, editTask, moveTask, withClass } from '../../play/classes/mark-book.ts';
import type { MarkBook, SchoolClass, Task } from '../../play/classes/school-class.ts';
import { hashFor } from '../address.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Problem, TextField } from '../ui/fields.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { changeClass, confirmPermanentDelete, problemOf } from './actions.ts';
import { changeBook } from './class-store.ts';
import { classHash } from './hashes.ts';
import { type ClassChoice, ClassFields, chosenClass, DueField } from './task-fields.tsx';

export interface TaskProps {
  readonly book: MarkBook;
  readonly schoolClass: SchoolClass;
  readonly task: Task;
}

/** Corrects or deletes homework, or a room's marks. Its dialog shows no word, so the page may be projected. */
export function EditTaskButton(props: TaskProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t('Edit or delete')}</Button>
      {isOpen && <EditDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function EditDialog({ book, schoolClass, task, onClose }: TaskProps & { onClose: () => void }) {
  const isHomework = task.kind === 'homework';
  const [title, setTitle] = useState(task.title);
  const [due, setDue] = useState(isHomework ? task.due : undefined);
  const [choice, setChoice] = useState<ClassChoice>({ classId: schoolClass.id, className: '' });
  const [problem, setProblem] = useState<string>();

  const save = useSingleFlight(async () => {
    const saved = await changeBook((latest) => {
      const edited = editTask(latest, task.id, { title, due });
      if (!edited.ok) return edited;
      const target = chosenClass(edited.value, choice);
      return target.ok ? moveTask(withClass(edited.value, target.value), task.id, target.value.id) : target;
    });
    if (saved.ok) onClose();
    else setProblem(problemOf(saved));
  });

  async function remove() {
    const detail = t('Its marks are erased from this device, and no more results can be added to it.');
    const action = () => changeClass(schoolClass.id, (latest) => ok(deleteTask(latest, task.id)));
    if (await confirmPermanentDelete(task.title, detail, action)) location.replace(classHash(schoolClass.id));
  }

  return (
    <Dialog title={t('Edit or delete')} onClose={onClose}>
      <Form onSubmit={save}>
        <TextField label={t('Title')} value={title} onChange={setTitle} />
        <div class="fields">
          <ClassFields {...{ book, ...choice }} onChange={(change) => setChoice({ ...choice, ...change })} />
          {isHomework && <DueField value={due} onChange={setDue} />}
        </div>
        <p class="note">
          {isHomework
            ? t(
                'Links, slips and files that you have given out still work, and their results count. They show the old title and date, but lateness goes by the new date. A pupil who opens the new link keeps their progress.',
              )
            : t('This changes the mark book, and not what pupils see in the room.')}
        </p>
        <Problem message={problem} />
        <p class="row">
          <Button look="primary">{t('Save')}</Button>
          <Button onClick={remove}>{t('Delete')}</Button>
        </p>
      </Form>
      {isHomework && (
        <section class="stack edit-words">
          <p>
            {t(
              'The words and rules cannot be changed, because results are checked against them. Correct the words in your list, and set new homework.',
            )}
          </p>
          <p class="row">
            <a class="button" href={hashFor('lists')}>
              {t('My word lists')}
            </a>
            <a class="button" href={hashFor('classes/new', { class: schoolClass.id })}>
              {t('Set homework')}
            </a>
          </p>
        </section>
      )}
    </Dialog>
  );
}
