import { useRef, useState } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { CAN_SHARE_LINKS, isOnlyOnThisComputer } from '../address.ts';
import { Button } from './button.tsx';
import { Labelled } from './fields.tsx';

interface CopyFieldProps {
  readonly label: string;
  /** The button's label, such as "Copy code". */
  readonly copyLabel?: string;
  readonly text: string;
  readonly note?: string | undefined;
}

export function CopyField({ label, copyLabel, text, note }: CopyFieldProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState({ about: '', message: '' });

  async function copy() {
    box.current?.select();
    // Plain HTTP has no clipboard API, and there the older command still works.
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand('copy'),
    );
    setStatus({ about: text, message: copied ? t('Copied.') : t('It is selected: copy it by hand.') });
  }

  // One more row leaves room for a line that wraps.
  const rows = Math.min(text.split('\n').length + 1, 10);
  return (
    <Labelled label={label} note={note}>
      {(control) => (
        <div class="row">
          <textarea {...control} ref={box} rows={rows} readOnly dir="auto" value={text} />
          <Button onClick={copy}>{copyLabel ?? t('Copy')}</Button>
          <span role="status">{status.about === text && status.message}</span>
        </div>
      )}
    </Labelled>
  );
}

/** `instead` says what to send where the link would be of no use to anyone else. */
export function LinkField({ link, instead }: { link: string; instead: string }) {
  if (!CAN_SHARE_LINKS)
    return (
      <p class="note">
        {t('This copy of Parlour is a file, so it has no link to share.')} {instead}
      </p>
    );
  const note = isOnlyOnThisComputer(link)
    ? `${t('This link works only on this computer.')} ${instead}`
    : undefined;
  return <CopyField label={t('Link')} copyLabel={t('Copy link')} text={link} note={note} />;
}
