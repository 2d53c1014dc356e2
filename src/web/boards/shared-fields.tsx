import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import { t } from '../../i18n/messages.ts';
import { LanguageField as WordsLanguageField } from '../lists/language-field.tsx';
import { type Preferences, prefer, preferences } from '../preferences.ts';
import { Choice, NumberField, Toggle } from '../ui/fields.tsx';
import { useValue } from '../ui/subscriptions.ts';
import type { SettingsProps } from './game-ui.ts';

export function optionSetter<Id extends GameId>({ settings, onChange }: SettingsProps<Id>) {
  return (change: OptionsOf<Id>) => onChange({ ...settings, options: { ...settings.options, ...change } });
}

export function StrictToggle(props: { value: boolean | undefined; onChange: (strict: boolean) => void }) {
  return (
    <Toggle
      label={t('Strict accents')}
      note={t('É must be guessed apart from E.')}
      value={!!props.value}
      onChange={props.onChange}
    />
  );
}

export function LimitField(props: {
  label: string;
  value: number | undefined;
  onChange: (limit?: number) => void;
}) {
  return <NumberField placeholder={t('No limit')} {...props} />;
}

export function ClueChoice() {
  return (
    <Choice<Preferences['clue']>
      label={t('Show the clue')}
      value={useValue(preferences).clue}
      options={[
        ['always', t('Always')],
        ['request', t('On request')],
        ['never', t('Never')],
      ]}
      onChange={(clue) => prefer({ clue })}
    />
  );
}

export function LanguageField(props: { value: string; onChange: (lang: string) => void }) {
  return <WordsLanguageField label={t('Language')} {...props} />;
}
