import { countOf } from './table.ts';

const SERIAL =
  /^(?:(?:#|\p{L}{1,4}[-_]?)?[-(]?\d[\d.,/: -]*[)%]?|[\da-f-]{32,36}|[^\p{L}\p{N}\p{So}]|[●○■o])$/iu;
const MACHINE_TEXT = [
  /^(?:[a-z][a-z\d+]{1,15}:\/\/|www\.|data:\w+\/|[a-z]{3,15}:[a-z]+:\w)/i,
  /^[\w.+-]+@[\w-]+\.[\w.-]+$/,
  /^(?:[a-z]:\\|\\\\|~?\/[^/\s][^/]*\/[^/\s]|\.{1,2}\/)/i,
  /\.(?:mp3|m4a|wav|ogg|flac|mp4|png|jpe?g|gif|svg|webp|pdf|html?)\]?$/i,
  // An ID: one long run of letters and digits.
  /^(?=[\w-]{10,64}$)(?=.*\d.*\d).*[a-z]/i,
  /^\d{4}-\d\d-\d\dT/,
];

function nearlyAll(cells: readonly string[], maxLength: number, test: (cell: string) => boolean): boolean {
  const count = countOf(cells, (cell) => cell.length <= maxLength && test(cell.trim()));
  return cells.length > 0 && count >= cells.length * 0.75;
}

/** Numbers, dates, short IDs and bullets. */
export function isSerialColumn(cells: readonly string[]): boolean {
  return nearlyAll(cells, 40, (cell) => SERIAL.test(cell));
}

/** Web and mail addresses, file paths, long IDs and timestamps. */
export function isMachineColumn(cells: readonly string[]): boolean {
  return nearlyAll(cells, 2000, (cell) => MACHINE_TEXT.some((pattern) => pattern.test(cell)));
}

/** A topic or a part of speech, which many rows share. */
export function isCategoryColumn(cells: readonly string[]): boolean {
  return cells.length > 2 && new Set(cells).size * 2 <= cells.length;
}
