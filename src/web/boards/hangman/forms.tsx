import { DEFAULT_LIVES } from '../../../games/hangman/puzzle.ts';
import { msg, t } from '../../../i18n/messages.ts';
import { localPack } from '../../../words/default-pack.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { type Preferences, prefer, preferences } from '../../preferences.ts';
import { Choice, NumberField, TextField, Toggle } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import type { Forms, SecretProps, SettingsProps } from '../game-ui.ts';
import { ClueChoice, LanguageField, optionSetter, StrictToggle } from '../shared-fields.tsx';
import { VariantFields } from '../variant-fields.tsx';

function Settings(props: SettingsProps<'hangman'>) {
  const { settings, onChange } = props;
  const set = optionSetter(props);
  return (
    <>
      <VariantFields id="hangman" {...props} />
      <WordSourceField
        value={settings.words ?? { pack: localPack() }}
        onChange={(words) => onChange({ ...settings, words })}
      />
      <NumberField
        label={t('Lives')}
        placeholder={DEFAULT_LIVES}
        value={settings.options.lives}
        onChange={(lives) => set({ lives })}
      />
      <StrictToggle value={settings.options.strict} onChange={(strict) => set({ strict })} />
    </>
  );
}

function Appearance() {
  const { picture, listen, earlyReader } = useValue(preferences);
  return (
    <>
      {!earlyReader && (
        <Choice<Preferences['picture']>
          label={t('Picture')}
          value={picture}
          options={[
            ['gallows', t('Gallows')],
            ['gentle', t('Balloons')],
          ]}
          onChange={(picture) => prefer({ picture })}
        />
      )}
      <ClueChoice />
      <Toggle
        label={t('Listen and spell')}
        note={t('You hear each word of your own game before you spell it.')}
        value={!!listen}
        onChange={(isOn) => prefer({ listen: isOn })}
      />
    </>
  );
}

function Fields({ options, onChange, isMasked }: SecretProps<'hangman'>) {
  return (
    <>
      <TextField
        label={t('Secret word or phrase')}
        isMasked={isMasked}
        value={options.word ?? ''}
        onChange={(word) => onChange({ ...options, word })}
      />
      <TextField
        label={t('Clue, if you like')}
        value={options.clue ?? ''}
        onChange={(clue) => onChange({ ...options, clue: clue || undefined })}
      />
      <div class="fields">
        <LanguageField value={options.lang ?? 'en'} onChange={(lang) => onChange({ ...options, lang })} />
        <NumberField
          label={t('Lives')}
          placeholder={DEFAULT_LIVES}
          value={options.lives}
          onChange={(lives) => onChange({ ...options, lives })}
        />
      </div>
      <StrictToggle value={options.strict} onChange={(strict) => onChange({ ...options, strict })} />
    </>
  );
}

export default {
  Settings,
  Appearance,
  secret: {
    Fields,
    option: 'word',
    blank: ({ maxLives, lang, strict }) => ({ word: '', lives: maxLives, lang, strict }),
    check: ({ word }) => (word?.trim() ? undefined : msg('Type the secret word or phrase.')),
  },
} satisfies Forms<'hangman'>;
