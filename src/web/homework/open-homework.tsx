import { useState } from 'preact/hooks';
import { localize, t } from '../../i18n/messages.ts';
import { askToConfirm } from '../ui/ask.tsx';
import { Button } from '../ui/button.tsx';
import { Problem } from '../ui/fields.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { Page } from '../ui/page.tsx';
import { dueText, today } from './dates.ts';
import { readHomeworkFile } from './homework-file.ts';
import { homeworkHash } from './links.ts';
import { allHomework, deleteHomework, isFinished, type SavedHomework, saveOpened } from './saved-homework.ts';

/** Opens a homework file, and lists the homework that is on this device. */
export function OpenHomework() {
  const [saved, setSaved] = useState(allHomework);
  const [problem, setProblem] = useState<string>();

  async function open(file: File) {
    const assignment = await readHomeworkFile(file);
    if (!assignment.ok) return setProblem(localize(assignment));
    saveOpened(assignment.value, today());
    location.hash = homeworkHash(assignment.value.id);
  }

  async function remove({ assignment: { id, title } }: SavedHomework) {
    const question = {
      title: t('Delete “{title}”?', { title }),
      detail: t(
        'Everyone’s work on it is deleted from this device. What was handed in stays with the teacher.',
      ),
      yes: t('Delete'),
      no: t('Cancel'),
    };
    if (!(await askToConfirm(question))) return;
    deleteHomework(id);
    setSaved(allHomework());
  }

  return (
    <Page title={t('My homework')}>
      <p>
        {t('Open the link from your teacher, or scan its QR code. If you were sent a file, choose it here.')}
      </p>
      <p>
        <FileButton label={t('Open a homework file')} onFile={open} />
      </p>
      <Problem message={problem} />
      {saved.map((homework) => {
        const { id, title, due } = homework.assignment;
        return (
          <div key={id} class="panel row homework-row">
            <a href={homeworkHash(id)} dir="auto">
              {title}
            </a>
            <span class="note">{isFinished(homework) ? t('Finished') : due && dueText(due)}</span>
            <Button onClick={() => remove(homework)}>{t('Delete')}</Button>
          </div>
        );
      })}
    </Page>
  );
}
