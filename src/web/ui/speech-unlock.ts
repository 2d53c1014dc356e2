import { useLayoutEffect } from 'preact/hooks';
import { createStore, useValue } from './subscriptions.ts';
import { onUserGesture } from './user-gesture.ts';

const isUnlocked = createStore(false);

function unlock(): void {
  const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  if (speech?.paused) speech.resume();
  if (isUnlocked.get()) return;
  if (speech && !speech.speaking) speech.speak(new SpeechSynthesisUtterance(''));
  isUnlocked.set(true);
}

// iOS may stop speech when the screen locks, so the next tap starts it again.
document.addEventListener('visibilitychange', () => document.hidden && isUnlocked.set(false));

/**
 * iOS lets a page speak only after it has spoken inside a tap, so this says nothing, aloud, in the next
 * one. Use it from the screen before the first speech. Returns false until there has been such a tap.
 */
export function useSpeechUnlock(isWanted = true): boolean {
  useLayoutEffect(() => (isWanted ? onUserGesture(unlock) : undefined), [isWanted]);
  return useValue(isUnlocked);
}
