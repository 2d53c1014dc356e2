import { useState } from 'preact/hooks';
import type { Playable } from '../../../core/session.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/fields.tsx';

/** For balls that come out of a real cage or bag. */
export function HandEntry({ item, play }: Pick<Playable<unknown>, 'play'> & { item: string }) {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();

  async function submit(event: Event) {
    event.preventDefault();
    // The rules would take an empty move for a draw, and one with a colon for a command.
    const ball = text.replace(/^[\s:]+/, '');
    setText('');
    const played = ball === '' ? undefined : await play(ball);
    setProblem(played?.ok === false ? played.message : undefined);
  }

  return (
    <form onSubmit={submit}>
      <input
        class="input"
        aria-label={`The ${item} drawn`}
        placeholder={item === 'ball' ? 'Number' : 'Word'}
        inputMode={item === 'ball' ? 'numeric' : 'text'}
        autocomplete="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <Button look="primary">Call</Button>
      <Problem message={problem} />
    </form>
  );
}
