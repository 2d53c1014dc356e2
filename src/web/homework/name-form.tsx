import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { validate } from '../../core/validate.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import { localize, t } from '../../i18n/messages.ts';
import type { Assignment } from '../../play/homework/assignment.ts';
import type { Progress } from '../../play/homework/progress-schema.ts';
import { nameSchema } from '../../play/names.ts';
import { Button } from '../ui/button.tsx';
import { Form, Problem, TextField } from '../ui/fields.tsx';
import { dueText } from './dates.ts';

interface NameFormProps {
  readonly assignment: Assignment;
  readonly pupils: readonly Progress[];
  readonly onStart: (name: string) => void;
}

export function describeAssignment({ settings, entries, due }: Assignment): string {
  const words = t('{count, plural, one {# word} other {# words}}', { count: entries.length });
  return [CATALOGUE[settings.game].title(), words, due && dueText(due)].filter(Boolean).join(' · ');
}

export function NameForm({ assignment, pupils, onStart }: NameFormProps) {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const card = useRef<HTMLDivElement>(null);
  // The `autofocus` attribute would come too late: the page takes the focus first.
  useLayoutEffect(() => {
    if (pupils.length === 0) card.current?.querySelector('input')?.focus();
  }, []);
  function submit() {
    const name = validate(nameSchema, typed, 'bad-name');
    if (name.ok) onStart(name.value);
    else setProblem(localize(name));
  }
  return (
    <div class="homework-card panel stack" ref={card}>
      <h2>{t('Who is playing?')}</h2>
      <p class="soft">{describeAssignment(assignment)}</p>
      {pupils.map(({ name, finishedOn }) => (
        <Button key={name} look="large" onClick={() => onStart(name)}>
          {finishedOn ? t('{name}: hand in', { name }) : t('{name}: continue', { name })}
        </Button>
      ))}
      <Form onSubmit={submit}>
        <TextField
          label={t('Your name')}
          note={t('Use the name that your teacher knows you by.')}
          value={typed}
          onChange={setTyped}
        />
        <Problem message={problem} />
        <Button look="primary large">{t('Start', {}, 'verb')}</Button>
      </Form>
    </div>
  );
}
