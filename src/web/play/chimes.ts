import { audioContext } from '../ui/audio.ts';

/** Notes in semitones from the A above middle C. */
const TUNES = {
  plain: [0],
  good: [3, 10],
  bad: [-9],
  won: [3, 7, 10, 15],
  lost: [-2, -5, -9],
} as const;
const NOTE_GAP = 0.11;
const NOTE_LENGTH = 0.35;

export type Tone = keyof typeof TUNES;

export function chime(tone: Tone): void {
  const audio = audioContext();
  if (!audio) return;
  for (const [index, note] of TUNES[tone].entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const voice = new OscillatorNode(audio, { frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + NOTE_LENGTH);
    voice.connect(volume).connect(audio.destination);
    voice.start(start);
    voice.stop(start + NOTE_LENGTH);
  }
}
