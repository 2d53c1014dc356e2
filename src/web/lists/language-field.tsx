import { languages } from '../../words/alphabet.ts';
import { Labelled } from '../ui/fields.tsx';

const COMMON = ['en', 'es', 'fr', 'de', 'it', 'pt'];
const names = new Intl.DisplayNames('en', { type: 'language' });

/** In English, or in the language `spoken`. */
export function languageName(lang: string, spoken?: string): string {
  try {
    return (spoken ? new Intl.DisplayNames(spoken, { type: 'language' }) : names).of(lang) ?? lang;
  } catch {
    return lang;
  }
}

// Codes that the browser has no name for come last.
const OTHERS = languages()
  .filter((lang) => !COMMON.includes(lang))
  .map((lang) => ({ lang, order: `${Number(languageName(lang) === lang)}${languageName(lang)}` }))
  .sort((a, b) => a.order.localeCompare(b.order, 'en'))
  .map(({ lang }) => lang);

interface LanguageFieldProps {
  readonly label?: string;
  readonly value: string;
  readonly onChange: (lang: string) => void;
}

export function LanguageField({ label = 'Language of the words', value, onChange }: LanguageFieldProps) {
  const option = (lang: string) => (
    <option key={lang} value={lang} selected={lang === value}>
      {languageName(lang)}
    </option>
  );
  return (
    <Labelled label={label}>
      {(control) => (
        <select {...control} onChange={(event) => onChange(event.currentTarget.value)}>
          {!COMMON.includes(value) && !OTHERS.includes(value) && option(value)}
          {COMMON.map(option)}
          <optgroup label="More languages">{OTHERS.map(option)}</optgroup>
        </select>
      )}
    </Labelled>
  );
}
