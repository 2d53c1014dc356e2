import { useMemo } from 'preact/hooks';
import { currentLocale } from '../../i18n/locale.ts';
import { t } from '../../i18n/messages.ts';
import { languages } from '../../words/languages.ts';
import { Labelled } from '../ui/fields.tsx';
import { languageName } from '../ui/language-name.ts';

const COMMON = ['en', 'es', 'fr', 'de', 'it', 'pt', 'ar'];

/** In order of name. Codes that the browser has no name for come last. */
function otherLanguages(): string[] {
  const { compare } = new Intl.Collator(currentLocale());
  return languages()
    .filter((lang) => !COMMON.includes(lang))
    .map((lang) => ({ lang, order: `${Number(languageName(lang) === lang)}${languageName(lang)}` }))
    .sort((a, b) => compare(a.order, b.order))
    .map(({ lang }) => lang);
}

interface LanguageFieldProps {
  readonly label?: string;
  readonly value: string;
  readonly onChange: (lang: string) => void;
}

export function LanguageField({ label = t('Language of the words'), value, onChange }: LanguageFieldProps) {
  const others = useMemo(otherLanguages, [currentLocale()]);
  const option = (lang: string) => (
    <option key={lang} value={lang} selected={lang === value}>
      {languageName(lang)}
    </option>
  );
  return (
    <Labelled label={label}>
      {(control) => (
        <select {...control} onChange={(event) => onChange(event.currentTarget.value)}>
          {!COMMON.includes(value) && !others.includes(value) && option(value)}
          {COMMON.map(option)}
          <optgroup label={t('More languages')}>{others.map(option)}</optgroup>
        </select>
      )}
    </Labelled>
  );
}
