import { useState } from 'preact/hooks';
import { ok } from '../../core/result.ts';
import { formatList } from '../../i18n/format.ts';
import { t } from '../../i18n/messages.ts';
import {
  deletePupil,
  deleteSubmission,
  findPupil,
  mergePupils,
  renamePupil,
} from '../../play/classes/pupils.ts';
import type { SchoolClass, Task } from '../../play/classes/school-class.ts';
import { sortedPupils } from '../../play/classes/summaries.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Form, Problem, Select } from '../ui/fields.tsx';
import { changeClass, confirmPermanentDelete, problemOf } from './actions.ts';
import { HardestWords } from './hardest-words.tsx';
import { ProgressChart } from './progress-chart.tsx';
import { TextForm } from './text-form.tsx';

interface PupilDialogProps {
  readonly schoolClass: SchoolClass;
  /** It may be an earlier spelling, so the dialog follows a pupil who is renamed or merged. */
  readonly name: string;
  /** The sheet from which it was opened. */
  readonly task?: Task;
  readonly onClose: () => void;
}

export function PupilDialog({ schoolClass, name: spelling, task, onClose }: PupilDialogProps) {
  const pupil = findPupil(schoolClass, spelling);
  if (!pupil) return null;
  const { name, aliases, submissions } = pupil;

  async function remove(label: string, detail: string, change: (latest: SchoolClass) => SchoolClass) {
    const action = () => changeClass(schoolClass.id, (latest) => ok(change(latest)));
    if (await confirmPermanentDelete(label, detail, action)) onClose();
  }
  const removePupil = () =>
    remove(name, t('The pupil’s name and all their marks are erased from this device.'), (latest) =>
      deletePupil(latest, name),
    );
  const removeResult = ({ id, title }: Task) =>
    remove(`${name} · ${title}`, t('The pupil can then hand in a new result.'), (latest) =>
      deleteSubmission(latest, name, id),
    );

  return (
    <Dialog title={name} class="pupil-dialog" onClose={onClose}>
      {aliases.length > 0 && (
        <p class="note">{t('Also handed in as {names}.', { names: formatList(aliases) })}</p>
      )}
      <ProgressChart {...{ schoolClass, pupil }} />
      <HardestWords
        {...{ schoolClass, pupil }}
        tasks={schoolClass.tasks}
        note={t('How often each was found on the first try.')}
      />
      <TextForm
        key={name}
        label={t('Name')}
        initial={name}
        submitLabel={t('Rename')}
        onSubmit={(typed) => changeClass(schoolClass.id, (latest) => renamePupil(latest, name, typed))}
      />
      <MergeForm key={`#${name}`} {...{ schoolClass, name }} />
      <p class="row">
        {task && submissions[task.id] && (
          <Button onClick={() => removeResult(task)}>{t('Delete this result')}</Button>
        )}
        <Button onClick={removePupil}>{t('Delete pupil')}</Button>
      </p>
    </Dialog>
  );
}

function MergeForm({ schoolClass, name }: { schoolClass: SchoolClass; name: string }) {
  const [target, setTarget] = useState('');
  const [problem, setProblem] = useState<string>();
  const others = sortedPupils(schoolClass).filter((other) => other.name !== name);
  if (others.length === 0) return null;
  async function merge() {
    const question = {
      title: t('Merge “{name}” into “{kept}”?', { name, kept: target }),
      detail: t(
        'Results under either name then belong to {kept}. Where both did the same homework, only the earlier result is kept.',
        { kept: target },
      ),
      yes: t('Merge'),
      no: t('Cancel'),
    };
    if (!(await askToConfirm(question))) return;
    setProblem(problemOf(await changeClass(schoolClass.id, (latest) => mergePupils(latest, target, name))));
  }
  return (
    <Form onSubmit={merge}>
      <div class="row text-form">
        <Select
          label={t('This is the same pupil as')}
          value={target}
          options={[['', t('Choose a pupil')], ...others.map((other) => [other.name, other.name] as const)]}
          onChange={setTarget}
        />
        <Button disabled={!target}>{t('Merge')}</Button>
      </div>
      <Problem message={problem} />
    </Form>
  );
}
