import { useLayoutEffect } from 'preact/hooks';
import { address } from '../address.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { createStore, useValue } from './subscriptions.ts';

export interface Question {
  readonly title: string;
  readonly detail: string;
  /** The labels of the two buttons. */
  readonly yes: string;
  readonly no: string;
}

const pending = createStore<(Question & { answer(yes: boolean): void }) | undefined>(undefined);

/** Asks before something is lost. */
export function askToConfirm(question: Question): Promise<boolean> {
  pending.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      pending.set(undefined);
      resolve(yes);
    };
    pending.set({ ...question, answer });
  });
}

export function Questions() {
  const question = useValue(pending);
  useLayoutEffect(() => address.subscribe(() => pending.get()?.answer(false)), []);
  if (!question) return null;
  return (
    <Dialog title={question.title} onClose={() => question.answer(false)}>
      <p>{question.detail}</p>
      <div class="row">
        <Button look="primary" onClick={() => question.answer(true)}>
          {question.yes}
        </Button>
        <Button onClick={() => question.answer(false)}>{question.no}</Button>
      </div>
    </Dialog>
  );
}
