import { lowerCaseFor } from '../../words/entry.ts';
import { automaticVoice, speaksLanguage } from './choose-voice.ts';
import { cancelSpeech, synthesiser } from './synthesiser.ts';

export interface SpokenWord {
  readonly word: string;
  readonly lang: string;
  /** The id of a recording, which is used in place of a voice. */
  readonly sound?: string | undefined;
}

/** A little slower than conversation, for learners. */
const RATE = 0.85;
const VOICES_WAIT_MS = 1000;

let voicesListed: Promise<unknown> | undefined;
let latestRequest = 0;
let stopRecording: (() => void) | undefined;

/** A voice on the device is preferred to one that the browser runs online. */
async function voiceFor(lang: string): Promise<SpeechSynthesisVoice | undefined> {
  const speech = synthesiser();
  if (!speech) return undefined;
  if (speech.getVoices().length === 0) {
    // Some browsers list their voices only a moment after they are first asked.
    voicesListed ??= new Promise((resolve) => {
      speech.addEventListener?.('voiceschanged', resolve, { once: true });
      setTimeout(resolve, VOICES_WAIT_MS);
    });
    await voicesListed;
  }
  const voices = speech.getVoices();
  return (
    automaticVoice(voices, lang, navigator.languages) ?? voices.find((voice) => speaksLanguage(voice, lang))
  );
}

export function stopSaying(): void {
  latestRequest++;
  stopRecording?.();
  cancelSpeech();
}

async function playSound(sound: string, request: number): Promise<boolean> {
  const { playRecording, stopRecordingPlayback } = await import('../media/play-recording.ts');
  stopRecording = stopRecordingPlayback;
  return request !== latestRequest || playRecording(sound);
}

/**
 * Plays the word's recording, or else says it in a voice for its language, in place of any word being said.
 * False if the device can do neither. A voice for another language would teach the wrong sounds.
 */
export async function sayWord({ word, lang, sound }: SpokenWord): Promise<boolean> {
  stopSaying();
  const request = latestRequest;
  if (sound && (await playSound(sound, request).catch(() => false))) return true;
  const voice = word ? await voiceFor(lang) : undefined;
  if (voice && request === latestRequest) {
    // Some voices spell out a word that is all in capitals.
    const utterance = new SpeechSynthesisUtterance(/\p{Ll}/u.test(word) ? word : lowerCaseFor(lang)(word));
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
  }
  return !!voice;
}
