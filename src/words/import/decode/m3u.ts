import { isCommonName } from '../column-names.ts';
import { type Row, rowOfCells, type Table } from '../table.ts';
import { linesOf } from '../text/lines.ts';
import type { ReadOptions } from '../word-list.ts';
import { unwrapped } from './playlist-lines.ts';

/** "01 ", "01 - ", "1-01 " or "7. ", but not the start of "99 Red Balloons". */
const TRACK_NUMBER = /^(?:(?:\d-)?0\d[\s._-]+|\d{1,3}\s*[.-]\s+|\d-\d\d\s+)(?=\S)/;
const LOOSE_TRACK_NUMBER = /^\d\d[\s_]+(?=\S)/;

/** "Artist - Title" as `[title, artist]`. */
function splitName(name: string, otherArtist = ''): string[] {
  const dash = /\s[-–—]\s/.exec(name);
  return dash ? [name.slice(dash.index + 3), name.slice(0, dash.index)] : [name, otherArtist];
}

function unescapedPath(path: string): string {
  try {
    return path.includes('://') || !path.includes(' ') ? decodeURIComponent(path.replace(/\?.*/, '')) : path;
  } catch {
    return path;
  }
}

function trackOfPath(path: string, areNumbered: boolean): string[] {
  const folders = unescapedPath(path).split(/[/\\]/);
  const file = (folders.at(-1) ?? '').replace(/\.\w{2,4}$/, '');
  const number = TRACK_NUMBER.test(file) || !areNumbered ? TRACK_NUMBER : LOOSE_TRACK_NUMBER;
  const name = file.replace(number, '');
  // A library keeps numbered tracks in Artist/Album.
  const artist = name === file ? '' : (folders.at(-3) ?? '').replace(/^(\.*|\w:|music)$/i, '');
  return splitName(name.includes(' ') ? name : name.replaceAll('_', ' '), artist);
}

/** Text between the files that is no path, and no "Artist - Title" either. */
function isHeading(body: string): boolean {
  return !/\.\w{2,4}$|[/\\]/.test(body) && (splitName(body)[1] === '' || isCommonName(body));
}

/** An M3U playlist: each track's title is a word, and its artist the clue. */
export function playlistTable(text: string, { header, startRow }: ReadOptions): Table {
  const lines = linesOf(text);
  const areNumbered = lines
    .slice(0, 200)
    .some(({ body }) => /(^|[/\\])0\d[\s_][^/\\]*$/.test(body.slice(-200)));
  const rows: Row[] = [];
  let title: string | undefined;
  let described: Row | undefined;
  for (const { line, body: whole } of lines) {
    const body = unwrapped(whole);
    // Attributes before the comma may have commas inside quotes.
    const name = /^#EXTINF:(?:[^,"]|"[^"]*")*,(.*)/i.exec(body)?.[1]?.trim();
    if (name) {
      described = rowOfCells(line, splitName(name));
      rows.push(described);
    } else if (/^#PLAYLIST:/i.test(body)) title ??= body.slice(body.indexOf(':') + 1);
    else if (body !== '' && !body.startsWith('#')) {
      const fault = header !== false && line !== startRow && isHeading(body) ? 'heading' : undefined;
      if (fault && rows.length === 0 && !isCommonName(body)) title ??= body;
      if (!described) rows.push({ line, text: body, cells: trackOfPath(body, areNumbered), fault });
      described = undefined;
    }
  }
  // i18n-ignore: column names
  return { rows, title, labels: ['Title', 'Artist'] };
}
