import { onUserGesture } from './user-gesture.ts';

let context: AudioContext | undefined;

/** The page's one audio context, resumed if a screen lock or a phone call has interrupted it. */
export function audioContext(): AudioContext | undefined {
  if (typeof AudioContext === 'undefined') return undefined;
  context ??= new AudioContext();
  // Outside a tap this may be refused, and the next tap tries again.
  if (context.state !== 'running') context.resume().catch(() => {});
  return context;
}

/** iOS starts and resumes audio only inside a tap, so this does it ahead of sounds that come later. */
export function unlockAudioWhen(isWanted: () => boolean): () => void {
  return onUserGesture(() => isWanted() && audioContext());
}
