import { preferences } from '../preferences.ts';
import { unlockAudioWhen } from '../ui/audio.ts';
import type { Tone } from './chimes.ts';

const isSoundOn = () => preferences.get().sounds;
unlockAudioWhen(isSoundOn);

/** Plays a soft chime, if sounds are turned on. */
export function sound(tone: Tone): void {
  if (isSoundOn()) import('./chimes.ts').then(({ chime }) => chime(tone), console.error);
}
