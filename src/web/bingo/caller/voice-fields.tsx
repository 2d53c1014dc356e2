import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Choice, Select, Toggle } from '../../ui/fields.tsx';
import { useValue } from '../../ui/subscriptions.ts';
import { hush, say, speaks, synthesiser, type VoiceSettings, voiceSettings } from './speech.ts';

const RATES = [
  [0.7, 'Slow'],
  [1, 'Normal'],
  [1.25, 'Quick'],
] as const;

/** `lang` is that of the words called. With none, numbers are called. */
export function VoiceFields({ lang }: { lang?: string | undefined }) {
  const { speak, voice, rate, twice, nicknames } = useValue(voiceSettings);
  const voices = useVoices().filter((known) => !lang || speaks(known, lang));
  const isMissing = voice !== '' && !voices.some(({ voiceURI }) => voiceURI === voice);
  const set = (change: Partial<VoiceSettings>) => voiceSettings.update((now) => ({ ...now, ...change }));

  function setSpeak(isOn: boolean) {
    set({ speak: isOn });
    hush();
  }

  return (
    <>
      <div>
        <Toggle
          label="Speak the calls"
          note={
            voices.length === 0
              ? 'No voice for this was found on this device, so the calls may be silent.'
              : undefined
          }
          value={speak}
          onChange={setSpeak}
        />
        {speak && (
          <Toggle label="Say each call twice" value={twice} onChange={(isOn) => set({ twice: isOn })} />
        )}
        {!lang && (
          <Toggle
            label="Nicknames"
            note="Like “Two little ducks, 22”."
            value={nicknames}
            onChange={(isOn) => set({ nicknames: isOn })}
          />
        )}
      </div>
      {speak && (
        <>
          <Select
            label="Voice"
            note={
              isMissing ? 'The voice that you chose cannot be used here, so another stands in.' : undefined
            }
            value={isMissing ? '' : voice}
            options={[
              ['', 'Automatic'],
              ...voices.map((known) => [known.voiceURI, voiceName(known)] as const),
            ]}
            onChange={(chosen) => set({ voice: chosen })}
          />
          <Choice<number>
            label="Speed"
            value={rate}
            options={RATES}
            onChange={(chosen) => set({ rate: chosen })}
          />
          <p>
            <Button onClick={() => say('7, 22, 64', lang)}>Try the voice</Button>
          </p>
        </>
      )}
    </>
  );
}

function voiceName({ name, lang, localService }: SpeechSynthesisVoice): string {
  return `${name} (${lang}${localService ? '' : ', needs the internet'})`;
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
