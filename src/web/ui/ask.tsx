import { address } from '../address.ts';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';
import { overlay } from './overlay.ts';

export interface Question {
  readonly title: string;
  readonly detail: string;
  /** The labels of the two buttons. */
  readonly yes: string;
  readonly no: string;
}

let answerPending: ((yes: boolean) => void) | undefined;
address.subscribe(() => answerPending?.(false));

/** Asks before something is lost. */
export function askToConfirm({ title, detail, yes, no }: Question): Promise<boolean> {
  answerPending?.(false);
  return new Promise((resolve) => {
    const answer = (isYes: boolean) => {
      answerPending = undefined;
      overlay.set(null);
      resolve(isYes);
    };
    answerPending = answer;
    overlay.set(
      <Dialog title={title} onClose={() => answer(false)}>
        <p>{detail}</p>
        <div class="row">
          <Button look="primary" onClick={() => answer(true)}>
            {yes}
          </Button>
          <Button onClick={() => answer(false)}>{no}</Button>
        </div>
      </Dialog>,
    );
  });
}
