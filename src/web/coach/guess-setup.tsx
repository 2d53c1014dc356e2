import { useState } from 'preact/hooks';
import { parseLengths } from '../../coach/reverse-game.ts';
import { DEFAULT_LENGTH, DIGITS } from '../../games/bulls/puzzle.ts';
import { DEFAULT_LIVES } from '../../games/hangman/puzzle.ts';
import { currentLocale } from '../../i18n/locale.ts';
import { localize, t } from '../../i18n/messages.ts';
import { localPack } from '../../words/default-pack.ts';
import { LanguageField } from '../boards/shared-fields.tsx';
import { WordSourceField } from '../lists/word-source-field.tsx';
import { Button } from '../ui/button.tsx';
import { Choice, Form, NumberField, Problem, TextField, Toggle } from '../ui/fields.tsx';
import { LOAD_FAILED } from '../ui/loaded.tsx';
import { askTurn } from './ask-turn.ts';
import type { GuessSetup } from './saved-guessing.ts';

type Kind = 'hangman' | 'code' | 'word';

function blankSetup(kind: Kind): GuessSetup {
  const game = kind === 'hangman' ? 'hangman' : 'bulls';
  return kind === 'code' ? { game, lengths: [] } : { game, lengths: [], lang: currentLocale() };
}

const NOTES = {
  hangman: () => t('The computer calls out letters, and you show it where they go.'),
  code: () => t('The computer tries codes, and you count its bulls and cows.'),
  word: () => t('No letter may come twice. The computer tries letters, and you count its bulls and cows.'),
};

export function GuessSetupForm(props: {
  first: GuessSetup | undefined;
  onStart: (setup: GuessSetup) => void;
}) {
  const [setup, setSetup] = useState(props.first ?? blankSetup('hangman'));
  const [lengths, setLengths] = useState(setup.lengths.join(' '));
  const [problem, setProblem] = useState<string>();
  const set = (change: Partial<GuessSetup>) => setSetup({ ...setup, ...change });
  const kind = setup.game === 'hangman' ? 'hangman' : setup.lang || setup.words ? 'word' : 'code';

  async function start() {
    const chosen = { ...setup, lengths: parseLengths(lengths) };
    const turn = await askTurn(chosen, []).catch(() => ({ ok: false, ...LOAD_FAILED }) as const);
    if (turn.ok) props.onStart(chosen);
    else setProblem(localize(turn));
  }

  return (
    <Form onSubmit={start}>
      <p>{t('Think of a secret and keep it to yourself. The computer will try to work it out.')}</p>
      <Choice<Kind>
        label={t('I am thinking of')}
        note={NOTES[kind]()}
        value={kind}
        options={[
          ['hangman', t('A Hangman word')],
          ['code', t('A code')],
          ['word', t('A Bulls and Cows word')],
        ]}
        onChange={(chosen) => {
          setSetup(blankSetup(chosen));
          setLengths('');
          setProblem(undefined);
        }}
      />
      <TextField
        label={kind === 'code' ? t('Length') : t('How many letters?')}
        note={kind === 'hangman' ? t('For a phrase, one number for each word: 3 5') : undefined}
        placeholder={kind === 'hangman' ? '' : String(DEFAULT_LENGTH)}
        value={lengths}
        onChange={setLengths}
      />
      {kind === 'hangman' && (
        <NumberField
          label={t('Its lives')}
          placeholder={DEFAULT_LIVES}
          value={setup.lives}
          onChange={(lives) => set({ lives })}
        />
      )}
      {kind === 'code' && (
        <TextField
          label={t('Symbols')}
          placeholder={DIGITS}
          value={setup.symbols ?? ''}
          onChange={(symbols) => set({ symbols: symbols || undefined })}
        />
      )}
      {kind === 'code' ? (
        <Toggle
          label={t('Symbols may repeat')}
          value={!!setup.repeats}
          onChange={(repeats) => set({ repeats })}
        />
      ) : (
        <>
          <Toggle
            label={t('My word is from a list or a pack')}
            value={!!setup.words}
            onChange={(isListed) =>
              set(
                isListed
                  ? { words: { pack: localPack() }, lang: undefined }
                  : { words: undefined, lang: currentLocale() },
              )
            }
          />
          {setup.words ? (
            <WordSourceField value={setup.words} onChange={(words) => set({ words })} />
          ) : (
            <LanguageField value={setup.lang ?? 'en'} onChange={(lang) => set({ lang })} />
          )}
        </>
      )}
      <Problem message={problem} />
      <Button look="primary large">{t('I am ready')}</Button>
    </Form>
  );
}
