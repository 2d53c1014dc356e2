import { ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { MAX_RECORDING_SECONDS } from '../../words/media-limits.ts';
import { makeRecording, NOTHING_HEARD } from '../../words/recording.ts';
import { SAMPLE_RATE } from '../../words/wav.ts';
import { addOwnMedia } from './add-own-media.ts';

/** Ten seconds of uncompressed stereo fit. */
const MAX_SOUND_FILE_BYTES = 3e6;

/** One word being recorded. */
export interface Take {
  /** Saves the recording and gives its id. */
  finish(): Promise<Result<string>>;
}

export interface Microphone {
  record(): Take;
  /** False once it has been closed or unplugged. */
  isOpen(): boolean;
  close(): void;
}

/** Mono, at `SAMPLE_RATE`. */
async function decode(sound: Blob): Promise<Float32Array | undefined> {
  try {
    const buffer = await new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(
      await sound.arrayBuffer(),
    );
    const [left, right] = [
      buffer.getChannelData(0),
      buffer.getChannelData(Math.min(buffer.numberOfChannels - 1, 1)),
    ];
    return left.map((sample, index) => (sample + (right[index] ?? 0)) / 2);
  } catch {
    return undefined;
  }
}

async function save(samples: Float32Array): Promise<Result<string>> {
  const recording = makeRecording(samples);
  return recording.ok ? addOwnMedia(recording.value) : recording;
}

function record(stream: MediaStream): Take {
  const recorder = new MediaRecorder(stream);
  // The data comes in one piece, also when the microphone is unplugged.
  const recorded = new Promise<Blob>((done) => {
    recorder.ondataavailable = ({ data }) => done(data);
  });
  recorder.start();
  return {
    async finish() {
      if (recorder.state !== 'inactive') recorder.stop();
      const samples = await decode(await recorded);
      return samples ? save(samples.subarray(0, MAX_RECORDING_SECONDS * SAMPLE_RATE)) : NOTHING_HEARD;
    },
  };
}

export async function openMicrophone(): Promise<Result<Microphone>> {
  if (!navigator.mediaDevices?.getUserMedia || typeof MediaRecorder === 'undefined') {
    return refuse(
      'no-microphone',
      msg(
        'This browser does not allow the microphone at this address. Record on the computer that runs Parlour, or choose a sound file.',
      ),
    );
  }
  try {
    const stream = await navigator.mediaDevices.getUserMedia({
      audio: { channelCount: 1, echoCancellation: false },
    });
    return ok({
      record: () => record(stream),
      isOpen: () => stream.active,
      close() {
        for (const track of stream.getTracks()) track.stop();
      },
    });
  } catch (error) {
    return refuse(
      'no-microphone',
      (error as Error).name === 'NotAllowedError'
        ? msg(
            'Parlour may not use the microphone. Allow it in the browser’s settings for this site, or choose a sound file.',
          )
        : msg('No microphone was found, or another program is using it. Try again, or choose a sound file.'),
    );
  }
}

/** Saves a sound file as a recording, and gives its id. */
export async function importSound(file: Blob): Promise<Result<string>> {
  if (file.size > MAX_SOUND_FILE_BYTES) {
    return refuse(
      'too-large',
      msg('A sound file may have at most {size, number} MB.', { size: MAX_SOUND_FILE_BYTES / 1e6 }),
    );
  }
  const samples = await decode(file);
  return samples
    ? save(samples)
    : refuse('not-a-sound', msg('This is not a sound that the browser can play, or it is damaged.'));
}
