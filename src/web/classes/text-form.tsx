import { useState } from 'preact/hooks';
import type { Result } from '../../core/result.ts';
import { Button } from '../ui/button.tsx';
import { Form, Labelled, Problem, TextField } from '../ui/fields.tsx';
import { useSingleFlight } from '../ui/use-single-flight.ts';
import { problemOf } from './actions.ts';

interface TextFormProps {
  readonly label: string;
  readonly note?: string;
  readonly submitLabel: string;
  /** With none, the box starts empty, and is emptied once its text is accepted. */
  readonly initial?: string;
  readonly isMultiline?: boolean;
  readonly onSubmit: (text: string) => Promise<Result<unknown>>;
}

/** One box and its button. Text that is refused stays in the box. */
export function TextForm({ label, note, submitLabel, initial, isMultiline, onSubmit }: TextFormProps) {
  const [text, setText] = useState(initial ?? '');
  const [problem, setProblem] = useState<string>();
  const submit = useSingleFlight(async () => {
    const result = await onSubmit(text);
    setProblem(problemOf(result));
    if (result.ok && initial === undefined) setText('');
  });
  return (
    <Form onSubmit={submit}>
      <div class={isMultiline ? 'stack text-form' : 'row text-form'}>
        {isMultiline ? (
          <Labelled {...{ label, note }}>
            {(control) => (
              <textarea
                {...control}
                rows={3}
                dir="auto"
                spellcheck={false}
                value={text}
                onInput={(event) => setText(event.currentTarget.value)}
              />
            )}
          </Labelled>
        ) : (
          <TextField {...{ label, note }} value={text} onChange={setText} />
        )}
        <Button>{submitLabel}</Button>
      </div>
      <Problem message={problem} />
    </Form>
  );
}
