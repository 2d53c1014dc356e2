// Tables whose header says exactly where the words are: quiz spreadsheets and playlists.

import { plainName } from './column-names.ts';
import { isFilled, most, type Row } from './table.ts';

/** Columns count from 0. */
export interface Template {
  readonly word: number;
  readonly clue: number;
  /** A quiz's columns of possible answers, in order. */
  readonly choices: readonly number[];
}

const QUESTION = /^(question|prompt)(?! ?(number|no|id|type|image|time|audio)\b)/;
const CHOICE = /^(?:(?:answer|option|choice|alternative) ?([1-9a-f])\b|[a-f]$)/;
const CORRECT = /^(correct|right answer)/;
const ANSWER = /^(answer|answer key|key|solution)$/;
const TRACK = /^((track|song) ?(name|title)?|title|titel|titre|titulo|titolo|name|cancion|chanson|lied)$/;
const ARTIST =
  /^((track )?artists?( ?names?)?( s)?|artistas?|artistes?|interprete?|kunstler|performer|singer|band)$/;
/** "2", "B", "Answer 2", or the first of "1,3". A spreadsheet may store the last as 1.3. */
const CHOICE_NUMBER = /^(?:(?:answer|option|choice) ?)?([1-9a-f])(?:[,;. ]{1,3}[\da-f]){0,8}$/i;

/** Recognises the headers of Kahoot, Blooket and Gimkit, and of playlists with a track and an artist. */
export function templateOf(labels: readonly string[]): Template | undefined {
  // "Question #" and "Track #" are numbers.
  const names = labels.slice(0, 100).map((label) => (label.trim().endsWith('#') ? '' : plainName(label)));
  const find = (pattern: RegExp) => names.findIndex((name) => pattern.test(name));
  const keyOf = (index: number) => CHOICE.exec(names[index] ?? '')?.[1] ?? names[index] ?? '';
  const choices = names
    .flatMap((name, index) => (CHOICE.test(name) ? index : []))
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const question = find(QUESTION);
  const correct = find(CORRECT) < 0 && choices.length > 1 ? find(ANSWER) : find(CORRECT);
  if (question >= 0 && correct >= 0) return { word: correct, clue: question, choices };
  // A column named "Track" holds numbers where another is named "Title".
  const tracks = names.flatMap((name, index) => (TRACK.test(name) ? index : []));
  const track = tracks.find((index) => !/^(track|name)$/.test(names[index] ?? '')) ?? tracks.at(-1);
  const artist = find(ARTIST);
  return track !== undefined && artist >= 0 ? { word: track, clue: artist, choices: [] } : undefined;
}

/** Replaces the number of each right answer with its text, and drops the template's unused, numbered rows. */
export function withAnswers(rows: readonly Row[], { word, clue, choices }: Template): readonly Row[] {
  const used = rows.filter(({ cells }) => [word, clue, ...choices].some((column) => isFilled(cells[column])));
  const numberOf = ({ cells }: Row) => CHOICE_NUMBER.exec(cells[word]?.trim() ?? '')?.[1]?.toLowerCase();
  const answered = used.filter(({ cells }) => isFilled(cells[word]));
  if (choices.length < 2 || !most(answered, (row) => numberOf(row) !== undefined)) return used;
  return used.map((row) => {
    const number = numberOf(row);
    if (number === undefined) return row;
    const column = choices[/\d/.test(number) ? Number(number) - 1 : 'abcdef'.indexOf(number)] ?? -1;
    return { ...row, cells: row.cells.with(word, row.cells[column] ?? '') };
  });
}
