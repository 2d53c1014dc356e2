import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../i18n/messages.ts';
import { hasNicknames } from '../../../play/bingo/nicknames.ts';
import { canCall } from '../../speech/choose-voice.ts';
import { synthesiser } from '../../speech/synthesiser.ts';
import { Button } from '../../ui/button.tsx';
import { Choice, Select, Toggle } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { say, stopSpeaking, type VoiceSettings, voiceSettings } from './speech.ts';

/** `lang` is that of the words called. With none, numbers are called. */
export function VoiceFields({ lang }: { lang?: string | undefined }) {
  const { speak, voice, rate, twice, nicknames } = useValue(voiceSettings);
  const voices = useVoices().filter((known) => canCall(known, lang));
  const isMissing = voice !== '' && !voices.some(({ voiceURI }) => voiceURI === voice);
  const set = (change: Partial<VoiceSettings>) => voiceSettings.update((now) => ({ ...now, ...change }));

  function setSpeak(isOn: boolean) {
    set({ speak: isOn });
    stopSpeaking();
  }

  return (
    <>
      <div>
        <Toggle
          label={t('Speak the calls')}
          note={
            voices.length === 0
              ? t('No voice for this was found on this device, so the calls may be silent.')
              : undefined
          }
          value={speak}
          onChange={setSpeak}
        />
        {speak && (
          <Toggle label={t('Say each call twice')} value={twice} onChange={(isOn) => set({ twice: isOn })} />
        )}
        {!lang && hasNicknames() && (
          <Toggle
            label={t('Nicknames')}
            note={t('Like “Two little ducks, 22”.')}
            value={nicknames}
            onChange={(isOn) => set({ nicknames: isOn })}
          />
        )}
      </div>
      {speak && (
        <>
          <Select
            label={t('Voice')}
            note={
              isMissing ? t('The voice that you chose cannot be used here, so another is used.') : undefined
            }
            value={isMissing ? '' : voice}
            options={[
              ['', t('Automatic')],
              ...voices.map((known) => [known.voiceURI, voiceName(known)] as const),
            ]}
            onChange={(chosen) => set({ voice: chosen })}
          />
          <Choice<number>
            label={t('Speed')}
            value={rate}
            options={[
              [0.7, t('Slow')],
              [1, t('Normal')],
              [1.25, t('Quick')],
            ]}
            onChange={(chosen) => set({ rate: chosen })}
          />
          <p>
            <Button onClick={() => say(() => '7, 22, 64', lang)}>{t('Try the voice')}</Button>
          </p>
        </>
      )}
    </>
  );
}

function voiceName({ name, lang, localService }: SpeechSynthesisVoice): string {
  return localService ? `${name} (${lang})` : t('{name} ({lang}, needs the internet)', { name, lang });
}

/** Browsers find their voices some time after the page has loaded. */
function useVoices(): SpeechSynthesisVoice[] {
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  useLayoutEffect(() => {
    const speech = synthesiser();
    const read = () => setVoices(speech?.getVoices() ?? []);
    read();
    speech?.addEventListener?.('voiceschanged', read);
    return () => speech?.removeEventListener?.('voiceschanged', read);
  }, []);
  return voices;
}
