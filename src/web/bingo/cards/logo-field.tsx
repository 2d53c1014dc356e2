import { useState } from 'preact/hooks';
import { localize, t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/fields.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { resizeLogo } from './resize-logo.ts';
import './logo-field.css';

interface LogoFieldProps {
  /** A data address. */
  readonly value: string | undefined;
  readonly onChange: (logo: string | undefined) => void;
}

/** A file that is refused leaves the logo as it was. */
export function LogoField({ value, onChange }: LogoFieldProps) {
  const [problem, setProblem] = useState<string>();

  async function read(file: File) {
    const logo = await resizeLogo(file);
    setProblem(logo.ok ? undefined : localize(logo));
    if (logo.ok) onChange(logo.value);
  }

  return (
    <div class="logo-field">
      <p class="row">
        {value && <img src={value} alt={t('Your logo')} />}
        <FileButton
          label={value ? t('Change') : t('Add a logo')}
          accept="image/png,image/jpeg"
          onFile={read}
        />
        {value ? (
          <Button onClick={() => onChange(undefined)}>{t('Remove the logo')}</Button>
        ) : (
          <span class="note">{t('A PNG or JPEG picture.')}</span>
        )}
      </p>
      <Problem message={problem} />
    </div>
  );
}
