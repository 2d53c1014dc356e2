import { withoutQuotes } from '../text/typed.ts';

const MAX_LINE_LENGTH = 2000;
const AUDIO_FILE = /\.(mp3|m4a|aac|flac|ogg|opus|wav|wma|aiff?)$/i;
/** A tab, or a comma or semicolon with no space after it, except in a number such as 10,000. */
const DELIMITER = /\t|\D[,;]\S|[,;](?!\s|\d{3}\b)/;
/** A line that is all in quotes, or that starts at the root of a disk, is one path whatever it holds. */
const ONE_PATH = /^("[^"]*"$|\/|[a-z]:\\|file:)/i;

function withoutEmptyCells(line: string): string {
  return line.slice(0, MAX_LINE_LENGTH).replace(/[,;\s]{1,99}$/, '');
}

/** Spreadsheets, and "Copy as path" in Windows, put quotes around a line and empty cells after it. */
export function unwrapped(line: string): string {
  return withoutQuotes(withoutEmptyCells(line));
}

function isAudioPath(line: string): boolean {
  const written = withoutEmptyCells(line.trim());
  return AUDIO_FILE.test(withoutQuotes(written)) && (ONE_PATH.test(written) || !DELIMITER.test(written));
}

/** An M3U file, or the names of audio files, perhaps below a heading. */
export function isPlaylist(start: string): boolean {
  const lines = start.split('\n', 20).filter((line) => /^\s*[^#\s]/.test(line));
  const paths = lines.map(isAudioPath);
  const belowHeading = paths[0] ? paths : paths.slice(1);
  return (
    /^"?#EXT(M3U|INF:)|\n#EXTM3U/i.test(start) ||
    belowHeading.filter(Boolean).length * 2 > belowHeading.length
  );
}
