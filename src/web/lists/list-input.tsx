import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../ui/button.tsx';
import { Labelled } from '../ui/fields.tsx';

/** What a list is read from: text in the box, or a file. */
export type Source = string | File;

// A browser takes seconds to lay out a dictionary in a text box, so more than this is read like a file.
const LONGEST_IN_BOX = 30_000;
const PASTED = 'Pasted words';
const EXAMPLE = 'el perro - the dog\nla manzana - the apple\nel niño - the boy';

interface ListInputProps {
  readonly source: Source;
  /** `edited` tells a change to the text in the box from a whole new list. */
  readonly onChange: (source: Source, edited: boolean) => void;
}

/** Takes words that are typed, pasted or dropped anywhere on the page, or opened from a file. */
export function ListInput({ source, onChange }: ListInputProps) {
  const picker = useRef<HTMLInputElement>(null);
  const box = useRef<HTMLTextAreaElement>(null);
  const [dragging, setDragging] = useState(false);

  function receive(event: Event, data: DataTransfer | null) {
    const field = (event.target as Element).closest?.('input, textarea');
    const text = data?.getData('text/plain') ?? '';
    // Cells copied from a spreadsheet come with a picture of themselves.
    const [first] = data?.files ?? [];
    const file = text && first?.type.startsWith('image/') && event.type === 'paste' ? undefined : first;
    const fits = text.length <= LONGEST_IN_BOX;
    if (!file && (!text || (field && (fits || field !== box.current)))) return;
    event.preventDefault();
    const before = typeof source === 'string' && source.trim() ? `${source.trimEnd()}\n` : '';
    onChange(file ?? (fits ? before + text : new File([before, text], PASTED)), false);
  }

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
    document.addEventListener('dragleave', ({ relatedTarget }) => setDragging(relatedTarget !== null), {
      signal,
    });
    const over = (event: DragEvent) => {
      event.preventDefault();
      setDragging(true);
    };
    const drop = (event: DragEvent) => {
      setDragging(false);
      receive(event, event.dataTransfer);
    };
    document.addEventListener('dragover', over, { signal });
    document.addEventListener('drop', drop, { signal });
    return () => listening.abort();
  });

  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? [];
    if (file) onChange(file, false);
    // Otherwise the same file, mended and chosen again, would be no change.
    input.value = '';
  }

  function clear() {
    onChange('', false);
    requestAnimationFrame(() => box.current?.focus());
  }

  return (
    <div class={dragging ? 'source dragging' : 'source'}>
      {typeof source === 'string' ? (
        <Labelled
          label="Paste or type your words"
          note="One on each line, with a clue after a dash if you like."
        >
          {(control) => (
            <textarea
              {...control}
              ref={box}
              rows={5}
              dir="auto"
              autocapitalize="off"
              spellcheck={false}
              placeholder={EXAMPLE}
              value={source}
              onInput={(event) => onChange(event.currentTarget.value, true)}
            />
          )}
        </Labelled>
      ) : (
        <p class="file">
          Read from <b>{source.name}</b>
        </p>
      )}
      <div class="row">
        <input type="file" ref={picker} hidden onChange={pick} />
        <Button onClick={() => picker.current?.click()}>Open a file</Button>
        {source === '' ? (
          <span class="note">or drop one here: text, CSV, Excel, Quizlet, Anki or KVTML</span>
        ) : (
          <Button onClick={clear}>Clear</Button>
        )}
      </div>
    </div>
  );
}
