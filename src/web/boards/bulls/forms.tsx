import { type BullsOptions, DEFAULT_LENGTH, DIGITS } from '../../../games/bulls/puzzle.ts';
import { t } from '../../../i18n/messages.ts';
import { DEFAULT_PACK } from '../../../words/packs.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { Choice, NumberField, TextField, Toggle } from '../../ui/fields.tsx';
import type { Forms, SecretProps, SettingsProps } from '../game-ui.ts';
import { ClueChoice, LanguageField, LimitField, optionSetter, StrictToggle } from '../shared-fields.tsx';
import { checkSecret } from './check-secret.ts';

function Settings(props: SettingsProps<'bulls'>) {
  const { settings: setup, onChange } = props;
  const { options, words } = setup;
  const set = optionSetter(props);
  return (
    <>
      <SecretKindChoice
        isWord={!!words}
        onChange={(isWord) =>
          onChange({ options: { limit: options.limit }, words: isWord ? { pack: DEFAULT_PACK } : undefined })
        }
      />
      {words && (
        <WordSourceField value={words} onChange={(chosen) => onChange({ ...setup, words: chosen })} />
      )}
      <div class="fields">
        <NumberField
          label={t('Length')}
          placeholder={words ? t('Any', {}, 'length') : DEFAULT_LENGTH}
          value={options.length}
          onChange={(length) => set({ length })}
        />
        <LimitField label={t('Most guesses')} value={options.limit} onChange={(limit) => set({ limit })} />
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
        label={t('Symbols')}
        placeholder={DIGITS}
        note={t('For the classic peg game, use 123456 with repeats.')}
        value={options.symbols ?? ''}
        onChange={(symbols) => onChange({ ...options, symbols: symbols || undefined })}
      />
      <Toggle
        label={t('Symbols may repeat')}
        value={!!options.repeats}
        onChange={(repeats) => onChange({ ...options, repeats })}
      />
    </>
  );
}

function SecretKindChoice({ isWord, onChange }: { isWord: boolean; onChange: (isWord: boolean) => void }) {
  return (
    <Choice
      label={t('The secret is')}
      value={isWord}
      options={[
        [false, t('A code')],
        [true, t('A word')],
      ]}
      onChange={onChange}
    />
  );
}

function Fields({ options, onChange, isMasked }: SecretProps<'bulls'>) {
  const { lang, limit, secret = '' } = options;
  const set = (change: BullsOptions) => onChange({ ...options, ...change });
  return (
    <>
      <SecretKindChoice
        isWord={!!lang}
        onChange={(isWord) => onChange({ secret, limit, lang: isWord ? 'en' : undefined })}
      />
      <TextField
        label={lang ? t('Secret word') : t('Secret code')}
        note={lang && t('No letter may come twice.')}
        isMasked={isMasked}
        value={secret}
        onChange={(typed) => set({ secret: typed })}
      />
      {lang ? (
        <>
          <LanguageField value={lang} onChange={(chosen) => set({ lang: chosen })} />
          <StrictToggle value={options.strict} onChange={(strict) => set({ strict })} />
        </>
      ) : (
        <CodeFields options={options} onChange={onChange} />
      )}
      <LimitField label={t('Most guesses')} value={limit} onChange={(chosen) => set({ limit: chosen })} />
    </>
  );
}

export default {
  Settings,
  Appearance: ClueChoice,
  secret: {
    Fields,
    option: 'secret',
    check: checkSecret,
    blank: ({ lang, strict, symbols, repeats, limit }) => ({
      secret: '',
      limit: limit ?? undefined,
      ...(lang ? { lang, strict } : { symbols: symbols.join(''), repeats }),
    }),
  },
} satisfies Forms<'bulls'>;
