import type { GameId } from '../../games/catalogue.ts';
import type { OptionsOf } from '../../games/games.ts';
import { languages } from '../../words/alphabet.ts';
import { type Preferences, prefer, preferences } from '../preferences.ts';
import { Choice, Select, Toggle } from '../ui/fields.tsx';
import { useWatched } from '../ui/watched.ts';
import type { SettingsProps } from './kit.ts';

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
      value={useWatched(preferences).clue}
      options={[
        ['always', 'Always'],
        ['request', 'If asked'],
        ['never', 'Never'],
      ]}
      onChange={(clue) => prefer({ clue })}
    />
  );
}

export function LanguageField({ value, onChange }: { value: string; onChange: (lang: string) => void }) {
  const names = new Intl.DisplayNames('en', { type: 'language' });
  const options = [...new Set([value, ...languages()])]
    .map((lang) => [lang, names.of(lang) ?? lang] as const)
    .sort(([, first], [, second]) => first.localeCompare(second));
  return <Select label="Language" {...{ value, options, onChange }} />;
}
