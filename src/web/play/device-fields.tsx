import { t } from '../../i18n/messages.ts';
import { LanguageButton } from '../language/language-button.tsx';
import { type Preferences, prefer, preferences } from '../preferences.ts';
import { Choice, Toggle } from '../ui/fields.tsx';
import { useValue } from '../ui/subscriptions.ts';
import { sound } from './sounds.ts';

export function DeviceFields() {
  const { theme, sounds, earlyReader } = useValue(preferences);
  function setSounds(isOn: boolean) {
    prefer({ sounds: isOn });
    sound('good');
  }
  return (
    <>
      <Choice<Preferences['theme']>
        label={t('Colours')}
        value={theme}
        options={[
          ['device', t('Automatic')],
          ['light', t('Light')],
          ['dark', t('Dark')],
        ]}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      <Toggle label={t('Gentle sounds')} value={sounds} onChange={setSounds} />
      <Toggle
        label={t('Early reader')}
        note={t('Lower-case letters, larger keys, balloons, and icons on buttons.')}
        value={!!earlyReader}
        onChange={(isOn) => prefer({ earlyReader: isOn })}
      />
      <div class="row">
        <LanguageButton />
      </div>
    </>
  );
}
