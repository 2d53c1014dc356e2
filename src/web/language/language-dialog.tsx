import { useState } from 'preact/hooks';
import { currentLocale } from '../../i18n/locale.ts';
import { localize, t } from '../../i18n/messages.ts';
import { LOCALE_NAMES, LOCALES, type Locale } from '../../i18n/supported-locales.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/fields.tsx';
import { Icon } from '../ui/icon.tsx';
import { chooseLanguage } from './choose-language.ts';
import './language.css';

export default function LanguageDialog({ onClose }: { onClose: () => void }) {
  const [problem, setProblem] = useState<string>();
  async function choose(locale: Locale) {
    setProblem(undefined);
    const chosen = await chooseLanguage(locale);
    if (chosen.ok) onClose();
    else setProblem(localize(chosen));
  }
  return (
    <Dialog title={t('Language')} onClose={onClose}>
      <div class="languages">
        {LOCALES.map((locale) => {
          const isCurrent = locale === currentLocale();
          return (
            <button
              key={locale}
              type="button"
              class={isCurrent ? 'button primary' : 'button'}
              lang={locale}
              aria-current={isCurrent}
              onClick={() => choose(locale)}
            >
              {isCurrent && <Icon name="tick" />}
              {LOCALE_NAMES[locale]}
            </button>
          );
        })}
      </div>
      <Problem message={problem} />
    </Dialog>
  );
}
