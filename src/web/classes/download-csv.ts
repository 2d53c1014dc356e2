import { download } from '../ui/download.ts';

/** Excel splits a CSV file at semicolons wherever numbers are written with a decimal comma. */
export function downloadCsv(name: string, write: (separator: string) => string): void {
  const separator = (0.5).toLocaleString(navigator.language).includes(',') ? ';' : ',';
  download(`${name}.csv`, new Blob([write(separator)], { type: 'text/csv' }));
}
