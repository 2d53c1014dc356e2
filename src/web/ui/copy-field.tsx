import { useRef, useState } from 'preact/hooks';
import { isOnlyOnThisComputer } from '../address.ts';
import { Button } from './button.tsx';
import { Labelled } from './fields.tsx';

interface CopyFieldProps {
  readonly label: string;
  readonly text: string;
  readonly note?: string | undefined;
}

export function CopyField({ label, text, note }: CopyFieldProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [said, setSaid] = useState({ about: '', message: '' });

  async function copy() {
    box.current?.select();
    // Plain HTTP has no clipboard API, and there the older command still works.
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand('copy'),
    );
    setSaid({ about: text, message: copied ? 'Copied.' : 'It is selected: copy it by hand.' });
  }

  const rows = Math.min(Math.max(text.split('\n').length, 2), 10);
  return (
    <Labelled label={label} note={note}>
      {(control) => (
        <div class="row">
          <textarea {...control} ref={box} rows={rows} readOnly value={text} />
          <Button onClick={copy}>Copy {label.toLowerCase()}</Button>
          <span role="status">{said.about === text && said.message}</span>
        </div>
      )}
    </Labelled>
  );
}

/** `instead` says what to send where the link would be of no use to anyone else. */
export function LinkField({ link, instead }: { link: string; instead: string }) {
  const note = isOnlyOnThisComputer(link) ? `This link works only on this computer. ${instead}` : undefined;
  return <CopyField label="Link" text={link} note={note} />;
}
