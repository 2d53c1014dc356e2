import { DEFAULT_LENGTH, DIGITS } from '../../../games/bulls/puzzle.ts';
import { DEFAULT_PACK } from '../../../words/packs.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { Choice, NumberField, TextField, Toggle } from '../../ui/fields.tsx';
import type { Forms, SecretProps, SettingsProps } from '../game-ui.ts';
import { ClueChoice, LanguageField, optionSetter, StrictToggle } from '../shared-fields.tsx';

function Settings(props: SettingsProps<'bulls'>) {
  const { setup, onChange } = props;
  const { options, words } = setup;
  const set = optionSetter(props);
  return (
    <>
      <Choice
        label="The secret is"
        value={!!words}
        options={[
          [false, 'A code'],
          [true, 'A word'],
        ]}
        onChange={(isWord) =>
          onChange({ options: { limit: options.limit }, words: isWord ? { pack: DEFAULT_PACK } : undefined })
        }
      />
      {words && (
        <WordSourceField value={words} onChange={(chosen) => onChange({ ...setup, words: chosen })} />
      )}
      <div class="fields">
        <NumberField
          label="Length"
          placeholder={words ? 'Any' : DEFAULT_LENGTH}
          value={options.length}
          onChange={(length) => set({ length })}
        />
        <NumberField
          label="Most guesses"
          placeholder="No limit"
          value={options.limit}
          onChange={(limit) => set({ limit })}
        />
      </div>
      {words ? (
        <StrictToggle value={options.strict} onChange={(strict) => set({ strict })} />
      ) : (
        <CodeFields options={options} onChange={set} />
      )}
    </>
  );
}

function CodeFields({ options, onChange }: SecretProps<'bulls'>) {
  return (
    <>
      <TextField
        label="Symbols"
        placeholder={DIGITS}
        note="For the classic peg game, use 123456 with repeats."
        value={options.symbols ?? ''}
        onChange={(symbols) => onChange({ ...options, symbols: symbols || undefined })}
      />
      <Toggle
        label="Symbols may repeat"
        value={!!options.repeats}
        onChange={(repeats) => onChange({ ...options, repeats })}
      />
    </>
  );
}

function Fields({ options, onChange, isMasked }: SecretProps<'bulls'>) {
  const { lang, secret = '' } = options;
  return (
    <>
      <TextField
        label={lang ? 'Secret word' : 'Secret code'}
        note={lang && 'No letter may come twice.'}
        isMasked={isMasked}
        value={secret}
        onChange={(typed) => onChange({ ...options, secret: typed })}
      />
      {lang ? (
        <LanguageField value={lang} onChange={(chosen) => onChange({ ...options, lang: chosen })} />
      ) : (
        <CodeFields options={options} onChange={onChange} />
      )}
    </>
  );
}

export default {
  Settings,
  Looks: ClueChoice,
  secret: {
    Fields,
    option: 'secret',
    blank: ({ lang, strict, symbols, repeats, limit }) => ({
      secret: '',
      limit: limit ?? undefined,
      ...(lang ? { lang, strict } : { symbols: symbols.join(''), repeats }),
    }),
  },
} satisfies Forms<'bulls'>;
