import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import { LanguageField as WordsLanguageField } from '../lists/language-field.tsx';

import { type Preferences, prefer, preferences } from '../preferences.ts';
import { Choice, Toggle } from '../ui/fields.tsx';
import { useValue } from '../ui/subscriptions.ts';
import type { SettingsProps } from './game-ui.ts';

export function optionSetter<Id extends GameId>({ setup, onChange }: SettingsProps<Id>) {
  return (change: OptionsOf<Id>) => onChange({ ...setup, options: { ...setup.options, ...change } });
}

export function StrictToggle(props: { value: boolean | undefined; onChange: (strict: boolean) => void }) {
  return (
    <Toggle
      label="Strict accents"
      note="É must be guessed apart from E."
      value={!!props.value}
      onChange={props.onChange}
    />
  );
}

export function ClueChoice() {
  return (
    <Choice<Preferences['clue']>
      label="Show the clue"
      value={useValue(preferences).clue}
      options={[
        ['always', 'Always'],
        ['request', 'If asked'],
        ['never', 'Never'],
      ]}
      onChange={(clue) => prefer({ clue })}
    />
  );
}

export function LanguageField(props: { value: string; onChange: (lang: string) => void }) {
  return <WordsLanguageField label="Language" {...props} />;
}
