import { withoutIsolates } from '../../i18n/direction.ts';

/** Has the browser save a file. */
export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = withoutIsolates(name);
  link.click();
  // Some browsers read the address only once the user has agreed to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
