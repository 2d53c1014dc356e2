import { ok, type Result, refuse } from '../../../core/result.ts';
import { msg } from '../../../i18n/messages.ts';
import { type Entry, entryOf, MAX_WORD_LENGTH } from '../../../words/entry.ts';
import { tidy } from '../../../words/import/tidy.ts';
import { MAX_SONGS, type Song } from './playlist.ts';

const MAX_LINE_LENGTH = 1000;
const DASH = /\s[-–—]\s/;
/** "01 ", "7. " or "03 - ", but not the start of "99 Luftballons". */
const TRACK_NUMBER = /^(0\d[\s.)_-]+|\d{1,3}(\s*[.)_]\s*| - ))(?=\D)/;

export const TOO_MANY_SONGS = refuse(
  'too-many-songs',
  msg('A playlist may have at most {max, number} songs. Nothing was added.', { max: MAX_SONGS }),
);

/** Tags are anybody's text: of any length, and with control characters. */
export function cleanText(text: string | undefined): string {
  const line = tidy((text ?? '').slice(0, MAX_LINE_LENGTH).replace(/\p{Cc}/gu, ' '));
  return line
    .slice(0, MAX_WORD_LENGTH)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

const isSame = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

/** A row pasted from a spreadsheet has its title and artist in its first two cells, after any track number. */
function splitLine(line: string): string[] {
  if (!line.includes('\t')) return line.replace(TRACK_NUMBER, '').split(DASH);
  const cells = line.split('\t');
  const hasNumber = cells.length > 2 && /^\d{1,3}\.?$/.test(cells[0] ?? '');
  const [first = '', second = ''] = cells.slice(Number(hasNumber));
  // A numbered list from a word processor has a tab after each number.
  return /^\d{1,3}[.)]$/.test(first) ? second.split(DASH) : [first.replace(TRACK_NUMBER, ''), second];
}

function readLine(line: string, isArtistFirst: boolean): Song {
  const parts = splitLine(line.slice(0, MAX_LINE_LENGTH).trim());
  const artist = parts.length > 1 ? (isArtistFirst ? parts.shift() : parts.pop()) : '';
  return { title: cleanText(parts.join(' – ')), artist: cleanText(artist) };
}

/** For a file without tags, such as "03 - Artist - Title.mp3". */
export function songOfFileName(name: string): Song {
  const song = readLine(name.replace(/\.\w{1,5}$/, '').replaceAll('_', ' '), true);
  return song.title ? song : { title: cleanText(name) || '♪', artist: '' };
}

/** A song a line, with a dash or a tab between its title and its artist. */
export function readSongs(text: string, isArtistFirst: boolean): Result<Song[]> {
  if (text.length > MAX_SONGS * MAX_LINE_LENGTH) return TOO_MANY_SONGS;
  const songs = text
    .split(/[\r\n]/)
    .map((line) => readLine(line, isArtistFirst))
    .filter(({ title }) => title);
  return songs.length > 0 ? ok(songs) : refuse('no-songs', msg('Type a song on each line.'));
}

export function isSameFile(a: Song['file'], b: Song['file']): boolean {
  return a !== undefined && a.name === b?.name && a.size === b.size;
}

/** Two songs with one title are told apart on the cards by the second one's artist. */
function longTitle({ title, artist }: Song): string {
  return cleanText(`${title.slice(0, MAX_WORD_LENGTH / 2)} (${artist})`);
}

/** The index of the song that `found` is: by its file, or else by its title and artist. */
function indexOfSong(songs: readonly Song[], found: Song): number {
  const byFile = songs.findIndex(({ file }) => isSameFile(file, found.file));
  if (byFile >= 0) return byFile;
  return songs.findIndex(
    ({ title, artist, formerTitles = [] }) =>
      [title, ...formerTitles].some((each) => isSame(each, found.title) || isSame(each, longTitle(found))) &&
      (!artist || !found.artist || isSame(artist, found.artist)),
  );
}

/** A song that is there already takes the new file. With `mayAdd` false, the others are left out. */
export function withSongs(known: readonly Song[], found: readonly Song[], mayAdd = true): Result<Song[]> {
  const songs = [...known];
  const isTaken = (title: string) => songs.some((song) => isSame(song.title, title));
  for (const song of found) {
    const index = indexOfSong(songs, song);
    const old = songs[index];
    const title = isTaken(song.title) ? longTitle(song) : song.title;
    if (old) songs[index] = { ...old, artist: old.artist || song.artist, file: song.file ?? old.file };
    else if (mayAdd && !isTaken(title)) songs.push({ ...song, title });
    if (songs.length > MAX_SONGS) return TOO_MANY_SONGS;
  }
  return ok(songs);
}

/** Puts `typed` in the place of the song with the title `old`. */
export function withEdit(songs: readonly Song[], old: string, typed: Song): Result<Song[]> {
  const [title, artist] = [cleanText(typed.title), cleanText(typed.artist)];
  if (!title) return refuse('no-title', msg('Type the title.'));
  if (songs.some((song) => song.title !== old && isSame(song.title, title)))
    return refuse('repeat', msg('Another song in the playlist has that title.'));
  if (typed.start !== undefined && !(typed.start >= 0))
    return refuse('bad-option', msg('The start must be 0 seconds or more.'));
  const formerTitles = title === old ? typed.formerTitles : [...new Set(typed.formerTitles).add(old)];
  return ok(songs.map((song) => (song.title === old ? { ...typed, title, artist, formerTitles } : song)));
}

/** The artist is the clue, so the caller's sheet shows it. */
export function entriesOf(songs: readonly Song[]): Entry[] {
  return songs.map(({ title, artist }) => entryOf({ word: title, clue: artist }));
}
