import { ok, type Result, refuse } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import { MAX_FILE_MB, type Song } from './playlist.ts';
import { cleanText, songOfFileName } from './songs.ts';

const PROBE_TIMEOUT_MS = 5000;
const AUDIO_NAME = /\.(mp3|mp2|m4a|m4b|mp4|aac|ogg|oga|opus|flac|wav|aiff?|webm|weba|wma)$/i;

/** A folder of music also holds covers, playlists and hidden files. */
export function looksLikeAudio({ name }: File): boolean {
  return AUDIO_NAME.test(name) && !name.startsWith('.');
}

/** The file without the type that its name gave it, so that its bytes decide. */
function untyped(file: Blob): Blob {
  return file.slice(0, file.size, '');
}

function canPlay(file: Blob): Promise<boolean> {
  const audio = new Audio();
  const url = URL.createObjectURL(file);
  return new Promise<boolean>((resolve) => {
    // Safari on iOS may load nothing before a tap, so only an error is a refusal.
    const timer = setTimeout(() => resolve(true), PROBE_TIMEOUT_MS);
    audio.onloadedmetadata = audio.onerror = () => {
      clearTimeout(timer);
      resolve(!audio.error && audio.duration > 0);
    };
    audio.preload = 'metadata';
    audio.src = url;
    audio.load();
  }).finally(() => {
    audio.removeAttribute('src');
    audio.load();
    URL.revokeObjectURL(url);
  });
}

/** The song in an audio file: by its tags, or else by its name. */
export async function readAudio(file: File): Promise<Result<Song>> {
  const name = cleanText(file.name);
  if (file.size > MAX_FILE_MB * 1e6)
    return refuse('too-large', msg('{name} is larger than {max, number} MB.', { name, max: MAX_FILE_MB }));
  if (file.size === 0 || !(await canPlay(file))) {
    return refuse(
      'not-audio',
      msg('{name} is damaged, or is not audio that this browser can play.', { name }),
    );
  }
  const { parseBlob } = await import('music-metadata');
  // Damaged tags do not make the sound useless.
  const tags = await parseBlob(untyped(file), { skipCovers: true, duration: false }).catch(() => undefined);
  const [title, artist] = [cleanText(tags?.common.title), cleanText(tags?.common.artist)];
  const named = songOfFileName(file.name);
  return ok({
    title: title || named.title,
    artist: artist || (title ? '' : named.artist),
    file: { name: file.name, size: file.size },
  });
}
