import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/messages.ts';
import { hashFor } from '../address.ts';
import type { WordSource } from '../lists/word-source.ts';
import { unlockAudioWhen } from '../ui/audio.ts';
import { keepFocus } from '../ui/grid.ts';
import { LineDrawing } from '../ui/icon.tsx';
import { languageName } from '../ui/language-name.ts';
import { useSpeechUnlock } from '../ui/speech-unlock.ts';
import { type SpokenWord, sayWord, stopSaying } from './say-word.ts';
import './speaker.css';

interface SpeakerProps extends SpokenWord {
  /** The word is still secret, and hearing it is the clue. It is said as the button appears. */
  readonly isClue?: boolean;
  /** The player's own choice of words, which they are offered to record if the device has no voice. */
  readonly words?: WordSource | undefined;
  /** Shown if the device cannot say the word. */
  readonly children?: ComponentChildren;
}

/** A button that says a word. The word itself never enters the page. */
export function Speaker({ word, lang, sound, isClue, words, children }: SpeakerProps) {
  const [hasNoVoice, setNoVoice] = useState(false);
  const say = async () => setNoVoice(!(await sayWord({ word, lang, sound })));
  useSpeechUnlock();
  useEffect(() => unlockAudioWhen(() => !!sound), [sound]);
  useEffect(() => {
    if (isClue) void say();
    return stopSaying;
  }, [word, sound]);
  return (
    <>
      <button
        type="button"
        class={isClue ? 'button speaker primary' : 'button speaker'}
        onMouseDown={keepFocus}
        onClick={say}
      >
        <LineDrawing path="M3 9v6h4l5 4V5L7 9zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12" />
        <span class={isClue ? undefined : 'visually-hidden'}>{t('Say the word')}</span>
      </button>
      {hasNoVoice && children}
      {hasNoVoice && <NoVoice {...{ lang, sound, words }} />}
    </>
  );
}

function NoVoice({ lang, sound, words }: Pick<SpeakerProps, 'lang' | 'sound' | 'words'>) {
  return (
    <p class="note no-voice" role="alert">
      {t('This device has no voice for {language}.', { language: languageName(lang) })}{' '}
      {words && 'list' in words ? (
        <a href={hashFor(`lists/${words.list}`, { record: '1' })}>{t('Record the words')}</a>
      ) : words ? (
        <a href={hashFor(`lists/pack/${words.pack}`)}>{t('Copy the pack to record it')}</a>
      ) : sound ? (
        t('It does not have the recording either.')
      ) : (
        t('Whoever made the list can record its words.')
      )}
    </p>
  );
}
