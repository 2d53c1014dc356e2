import { readFileSync } from 'node:fs';
import { parse } from 'valibot';
import { expect, test, vi } from 'vitest';
import { callKey, musicView } from '../../src/web/bingo/music/music-view.ts';
import { findPlaylist, fitClip, MAX_SONGS, songOf } from '../../src/web/bingo/music/playlist.ts';
import { playlists } from '../../src/web/bingo/music/playlist-store.ts';
import { revealedCall } from '../../src/web/bingo/music/reveal-store.ts';
import {
  cleanText,
  entriesOf,
  readSongs,
  songOfFileName,
  withEdit,
  withSongs,
} from '../../src/web/bingo/music/songs.ts';
import { entriesSchema } from '../../src/words/entry-schema.ts';

vi.hoisted(() => {
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('addEventListener', () => {});
});
const fixture = JSON.parse(readFileSync(new URL('fixtures/music-1.json', import.meta.url), 'utf8'));
vi.stubGlobal('localStorage', { getItem: (key) => (key in fixture ? JSON.stringify(fixture[key]) : null) });

const song = (title, artist = '', file = undefined) => ({ title, artist, ...(file && { file }) });
const words = (...titles) => titles.map((word) => ({ word }));

test('format 1 opens whole', () => {
  expect(playlists.get()).toEqual(fixture['parlour.playlists'].data);
  expect(revealedCall.get()).toBe(callKey({ called: ['a', 'b', 'Low Tide'] }));
});

test.each([
  ['03 - Sine Trio - Low Tide.mp3', song('Low Tide', 'Sine Trio')],
  ['07_low_tide.flac', song('low tide')],
  ['99 Kites.mp3', song('99 Kites')],
  ['1999.ogg', song('1999')],
])('a file without tags called %s', (name, expected) => expect(songOfFileName(name)).toEqual(expected));

test('a pasted playlist is read either way round', () => {
  const text = '1. Low Tide – Sine Trio\r\n\nHigh-Wire\tSaw\nAlone';
  expect(readSongs(text, false).value).toEqual([
    song('Low Tide', 'Sine Trio'),
    song('High-Wire', 'Saw'),
    song('Alone'),
  ]);
  expect(readSongs('Saw - High-Wire', true).value).toEqual([song('High-Wire', 'Saw')]);
  expect(readSongs(' \n', false).code).toBe('no-songs');
});

test.each([
  ['no-break spaces', 'Low Tide\u00A0-\u00A0Saw', song('Low Tide', 'Saw')],
  ['a carriage return alone', 'Low Tide - Saw\rAlone', song('Low Tide', 'Saw')],
  ['more columns', '7\tLow Tide - Live\tSaw\t3:20', song('Low Tide - Live', 'Saw')],
  ['a tab after its number', '7.\tLow Tide - Saw', song('Low Tide', 'Saw')],
  ['a number as its title', '22\tSaw', song('22', 'Saw')],
])('a pasted line with %s', (_, text, expected) => expect(readSongs(text, false).value[0]).toEqual(expected));

test('any tag becomes a valid word', () => {
  const titles = ['a\0b\nc', `x${'😀'.repeat(80)}`, '\u202Eevil'].map(cleanText);
  expect(titles).toEqual(['a b c', `x${'😀'.repeat(49)}`, 'evil']);
  expect(parse(entriesSchema, entriesOf(titles.map((title) => song(title))))).toHaveLength(3);
});

test('two songs with one title differ on the cards, and the same song is added once', () => {
  const found = [song('Home', 'Saw'), song('home', 'Sine Trio')];
  const { value } = withSongs([], [...found, ...found]);
  expect(value.map(({ title }) => title)).toEqual(['Home', 'home (Sine Trio)']);
});

test('files find their songs again, also when renamed, and add none during an evening', () => {
  const [old, renamed] = [
    { name: 'a.mp3', size: 1 },
    { name: 'b.mp3', size: 1 },
  ];
  const found = [song('Home', 'Saw', renamed), song('Other', '', { name: 'c.mp3', size: 2 })];
  expect(withSongs([song('Home', 'Saw', old)], found, false).value).toEqual([song('Home', 'Saw', renamed)]);
});

test('a playlist over the limit is refused', () => {
  const many = Array.from({ length: MAX_SONGS + 1 }, (_, index) => song(`Song ${index}`));
  expect(withSongs([], many.slice(1)).ok).toBe(true);
  expect(withSongs([], many).code).toBe('too-many-songs');
});

test('cards printed before a song was renamed or removed still find their music', () => {
  const songs = withEdit([song('a'), song('b'), song('c')], 'a', song('z')).value;
  const playlist = { songs };
  expect(songOf(playlist, 'a').title).toBe('z');
  expect(findPlaylist([{ songs: [song('a')] }, playlist], words('a', 'b', 'c', 'gone'))).toBe(playlist);
  expect(findPlaylist([playlist], words('a', 'b', 'cat', 'dog'))).toBeUndefined();
  expect(withEdit(songs, 'z', song('B')).code).toBe('repeat');
});

test.each([
  [200, { start: 30, length: 20, fade: 4 }],
  [40, { start: 20, length: 20, fade: 4 }],
  [6, { start: 0, length: 6, fade: 3 }],
  [Infinity, { start: 30, length: 20, fade: 4 }],
])('a clip fits a song of %d seconds', (duration, clip) =>
  expect(fitClip({ start: 30, length: 20, fade: 4 }, duration)).toEqual(clip),
);

test('only the latest title is held back, until Reveal or the end of the game', () => {
  const playlist = { songs: [song('a', 'Saw'), song('b')] };
  const view = { called: ['a', 'b'], prizes: [{ closed: false }] };
  expect(musicView(playlist, view, false).clues).toEqual(['a · Saw', 'Song 2']);
  expect(musicView(playlist, view, true).clues).toEqual(['a · Saw', 'b']);
  expect(musicView(playlist, { ...view, prizes: [{ closed: true }] }, false).clues).toEqual(['a · Saw', 'b']);
});
