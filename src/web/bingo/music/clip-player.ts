import { audioContext } from '../../ui/audio.ts';
import { createStore } from '../../ui/subscriptions.ts';
import { type Clip, fitClip } from './playlist.ts';

/** Even without a fade, a clip starts and stops this softly, so that it does not click. */
const MIN_FADE_SECONDS = 0.03;

/** The blob whose clip is playing. */
export const playingAudio = createStore<Blob | undefined>(undefined);

/** One element for every clip, because iOS lets it play without a tap only once a tap has started it. */
let output: { readonly audio: HTMLAudioElement; readonly gain: GainNode | undefined } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function openOutput() {
  const audio = new Audio();
  // iOS ignores an element's volume, so the fade is a gain node.
  const context = audioContext();
  const gain = context?.createGain();
  if (context && gain) context.createMediaElementSource(audio).connect(gain).connect(context.destination);
  return { audio, gain };
}

function scheduleFades({ gain, context }: GainNode, { length, fade }: Clip): void {
  const [now, ramp] = [context.currentTime, Math.max(fade, MIN_FADE_SECONDS)];
  gain.setValueAtTime(0, now);
  gain.linearRampToValueAtTime(1, now + ramp / 2);
  gain.setValueAtTime(1, now + Math.max(length - ramp, ramp / 2));
  gain.linearRampToValueAtTime(0, now + length);
}

/** Streams the clip from the file, so that no song is decoded whole. `onUnreadable` is for a file that is gone. */
export function playClip(file: Blob, wanted: Clip, onUnreadable: () => void): void {
  stopClip();
  audioContext();
  output ??= openOutput();
  const { audio, gain } = output;
  gain?.gain.cancelScheduledValues(0);
  gain?.gain.setValueAtTime(0, 0);
  let clip = wanted;
  audio.onloadedmetadata = () => {
    clip = fitClip(wanted, audio.duration);
    audio.currentTime = clip.start;
  };
  audio.onplaying = () => {
    audio.onplaying = null;
    if (gain) scheduleFades(gain, clip);
    timer = setTimeout(stopClip, clip.length * 1000);
  };
  audio.onended = stopClip;
  audio.onerror = () => {
    stopClip();
    onUnreadable();
  };
  audio.src = URL.createObjectURL(file);
  playingAudio.set(file);
  // Before any tap the browser refuses, and Replay then works.
  audio.play().catch((error: Error) => error.name === 'NotAllowedError' && stopClip());
}

export function stopClip(): void {
  if (!output || !playingAudio.get()) return;
  const { audio } = output;
  clearTimeout(timer);
  audio.onloadedmetadata = audio.onplaying = audio.onended = audio.onerror = null;
  audio.pause();
  URL.revokeObjectURL(audio.src);
  playingAudio.set(undefined);
}
