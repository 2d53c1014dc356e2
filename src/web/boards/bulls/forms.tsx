import { useState } from 'preact/hooks';
import { PRESET_IDS, PRESETS, type PresetId, pegsOf, presetOf } from '../../../games/bulls/presets.ts';
import { type BullsOptions, DEFAULT_LENGTH, DIGITS } from '../../../games/bulls/puzzle.ts';
import { currentLocale } from '../../../i18n/locale.ts';
import { t } from '../../../i18n/messages.ts';
import { localPack } from '../../../words/default-pack.ts';
import { WordSourceField } from '../../lists/word-source-field.tsx';
import { Choice, NumberField, Select, TextField, Toggle } from '../../ui/fields.tsx';
import type { Forms, SecretProps, SettingsProps } from '../game-ui.ts';
import { ClueChoice, LanguageField, LimitField, optionSetter, StrictToggle } from '../shared-fields.tsx';
import { VariantFields } from '../variant-fields.tsx';
import { checkSecret } from './check-secret.ts';

function Settings(props: SettingsProps<'bulls'>) {
  const { settings, onChange } = props;
  const { options, words } = settings;
  const set = optionSetter(props);
  const isLogic = options.variant === 'logic';
  function setKind(isWord: boolean) {
    const { limit, variant, hard } = options;
    const common = { limit, ...(variant && { variant }), ...(hard && { hard }) };
    onChange({ options: common, words: isWord ? { pack: localPack() } : undefined });
  }
  function setHard(isHard: boolean) {
    const { hard: _, ...others } = options;
    onChange({ ...settings, options: isHard ? { ...others, hard: true } : others });
  }
  return (
    <>
      <VariantFields id="bulls" {...props} />
      {!isLogic && <SecretKindChoice isWord={!!words} onChange={setKind} />}
      {words ? (
        <>
          <WordSourceField value={words} onChange={(chosen) => onChange({ ...settings, words: chosen })} />
          <NumberField
            label={t('Length')}
            placeholder={t('Any', {}, 'length')}
            value={options.length}
            onChange={(length) => set({ length })}
          />
          <StrictToggle value={options.strict} onChange={(strict) => set({ strict })} />
        </>
      ) : (
        <PresetFields options={options} onChange={set} hasLength />
      )}
      {!isLogic && (
        <>
          <LimitField label={t('Most guesses')} value={options.limit} onChange={(limit) => set({ limit })} />
          <Toggle
            label={t('Hard mode')}
            note={t('Each guess must fit all the scores so far.')}
            value={!!options.hard}
            onChange={setHard}
          />
        </>
      )}
    </>
  );
}

/** A named kind of code, or the fields that describe any other. A secret has a length of its own. */
function PresetFields({ options, onChange, hasLength }: SecretProps<'bulls'> & { hasLength?: true }) {
  const [wantsCustom, setCustom] = useState(false);
  const preset = wantsCustom ? undefined : presetOf(options);
  const offered = PRESET_IDS.filter((id) => hasLength || PRESETS[id].options.length === DEFAULT_LENGTH);
  const pegs = pegsOf(options.symbols ?? '');
  function choose(id: PresetId | undefined) {
    setCustom(!id);
    if (id) onChange({ ...options, ...PRESETS[id].options, ...(!hasLength && { length: undefined }) });
  }
  return (
    <>
      <Select<PresetId | undefined>
        label={t('Preset')}
        note={
          pegs &&
          Object.entries(pegs)
            .map(([symbol, peg]) => `${symbol}: ${peg.name()}`)
            .join(' · ')
        }
        value={preset}
        options={[...offered.map((id) => [id, PRESETS[id].name()] as const), [undefined, t('Custom')]]}
        onChange={choose}
      />
      {!preset && (
        // The fields stay while they are edited, also when they pass through a preset's values.
        <div class="stack" onFocusIn={() => setCustom(true)}>
          {hasLength && (
            <NumberField
              label={t('Length')}
              placeholder={DEFAULT_LENGTH}
              value={options.length}
              onChange={(length) => onChange({ ...options, length })}
            />
          )}
          <CodeFields options={options} onChange={onChange} />
        </div>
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
        onChange={(isWord) => onChange({ secret, limit, lang: isWord ? currentLocale() : undefined })}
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
        <PresetFields options={options} onChange={onChange} />
      )}
      <LimitField label={t('Most guesses')} value={limit} onChange={(chosen) => set({ limit: chosen })} />
    </>
  );
}

export default {
  Settings,
  Appearance: ({ hasWords = true }) => (hasWords ? <ClueChoice /> : null),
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
