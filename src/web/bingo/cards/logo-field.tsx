import { useState } from 'preact/hooks';
import { localize, t } from '../../../i18n/messages.ts';
import { Button } from '../../ui/button.tsx';
import { Labelled, Problem } from '../../ui/fields.tsx';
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

  async function read(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const logo = await resizeLogo(file);
    // So that the same file can be chosen again.
    input.value = '';
    setProblem(logo.ok ? undefined : localize(logo));
    if (logo.ok) onChange(logo.value);
  }

  return (
    <div class="logo-field">
      <Labelled label={t('Logo')} note={t('A PNG or JPEG picture.')}>
        {(control) => (
          <input
            {...control}
            type="file"
            accept="image/png,image/jpeg"
            onChange={(event) => read(event.currentTarget)}
          />
        )}
      </Labelled>
      {value && (
        <p class="row">
          <img src={value} alt={t('Your logo')} />
          <Button onClick={() => onChange(undefined)}>{t('Remove the logo')}</Button>
        </p>
      )}
      <Problem message={problem} />
    </div>
  );
}
