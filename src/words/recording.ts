import { ok, type Result, refuse } from '../core/result.ts';
import { msg } from '../i18n/messages.ts';
import type { Media } from './media.ts';
import { MAX_RECORDING_SECONDS } from './media-limits.ts';
import { encodeWav, SAMPLE_RATE } from './wav.ts';

/** A peak below this is the noise of a quiet room. */
const SILENCE = 0.01;
/** Sound starts and ends at this share of the peak. The margin keeps soft consonants beyond it. */
const THRESHOLD = 0.05;
const MARGIN_SAMPLES = Math.round(0.2 * SAMPLE_RATE);
const TARGET_PEAK = 0.9;
const MAX_GAIN = 8;

export const NOTHING_HEARD = refuse('silent', msg('Nothing was heard. Check the microphone, and try again.'));

/** Cuts the silence from both ends and evens out the volume. `samples` are at `SAMPLE_RATE`. */
export function makeRecording(samples: Float32Array): Result<Media> {
  const peak = samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
  if (peak < SILENCE) return NOTHING_HEARD;
  const isLoud = (sample: number) => Math.abs(sample) >= peak * THRESHOLD;
  const start = Math.max(0, samples.findIndex(isLoud) - MARGIN_SAMPLES);
  const sound = samples.subarray(start, samples.findLastIndex(isLoud) + 1 + MARGIN_SAMPLES);
  if (sound.length > MAX_RECORDING_SECONDS * SAMPLE_RATE) {
    return refuse(
      'too-long',
      msg('A recording may last at most {max, number} seconds.', { max: MAX_RECORDING_SECONDS }),
    );
  }
  const gain = Math.min(TARGET_PEAK / peak, MAX_GAIN);
  return ok({ type: 'audio/wav', bytes: encodeWav(sound.map((sample) => sample * gain)) });
}
