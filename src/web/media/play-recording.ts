import { audioContext } from '../ui/audio.ts';
import { loadMedia } from './load-media.ts';

let playing: AudioBufferSourceNode | undefined;
let latestRequest = 0;

export function stopRecordingPlayback(): void {
  latestRequest++;
  playing?.stop();
  playing = undefined;
}

/**
 * Plays an entry's `sound`, in place of any that is playing. Resolves to true once it has started, or been
 * replaced, and to false if this device does not have it or cannot play it.
 */
export async function playRecording(id: string): Promise<boolean> {
  stopRecordingPlayback();
  const request = latestRequest;
  const context = audioContext();
  const media = await loadMedia(id).catch(() => undefined);
  // Decoding takes over the buffer that it is given.
  const buffer = media && (await context?.decodeAudioData(media.bytes.slice().buffer).catch(() => undefined));
  if (!context || !buffer) return false;
  if (request === latestRequest) {
    playing = new AudioBufferSourceNode(context, { buffer });
    playing.connect(context.destination);
    playing.start();
  }
  return true;
}
