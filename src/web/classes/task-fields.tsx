import { ok, type Result } from '../../core/result.ts';
import { t } from '../../i18n/messages.ts';
import type { MarkBook, SchoolClass } from '../../play/classes/school-class.ts';
import { Labelled, Select, TextField } from '../ui/fields.tsx';
import { blankClass } from './class-store.ts';

export const NEW_CLASS = '';

/** A class of the mark book, or with `NEW_CLASS` the name of one to create. */
export interface ClassChoice {
  readonly classId: string;
  readonly className: string;
}

export function chosenClass(book: MarkBook, { classId, className }: ClassChoice): Result<SchoolClass> {
  const known = book.find(({ id }) => id === classId);
  return known ? ok(known) : blankClass(className);
}

export function ClassFields(
  props: ClassChoice & { book: MarkBook; onChange: (change: Partial<ClassChoice>) => void },
) {
  const { book, className, onChange } = props;
  // The chosen class may have been deleted since, in another window.
  const classId = book.find(({ id }) => id === props.classId)?.id ?? NEW_CLASS;
  return (
    <>
      {book.length > 0 && (
        <Select
          label={t('Class')}
          value={classId}
          options={[...book.map(({ id, name }) => [id, name] as const), [NEW_CLASS, t('New class')]]}
          onChange={(id) => onChange({ classId: id })}
        />
      )}
      {classId === NEW_CLASS && (
        <TextField
          label={t('Name of the class')}
          value={className}
          onChange={(name) => onChange({ className: name })}
        />
      )}
    </>
  );
}

export function DueField({
  value,
  onChange,
}: {
  value: string | undefined;
  onChange: (due?: string) => void;
}) {
  return (
    <Labelled label={t('Due date (optional)')}>
      {(control) => (
        <input
          {...control}
          type="date"
          value={value ?? ''}
          onInput={(event) => onChange(event.currentTarget.value || undefined)}
        />
      )}
    </Labelled>
  );
}
