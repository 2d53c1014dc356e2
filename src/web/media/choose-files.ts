const MAX_DROPPED_FILES = 5000;

interface PickerOptions {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly webkitdirectory?: boolean;
}

let picker: HTMLInputElement | undefined;

/** Opens the browser's file picker. `onChosen` is not called if the user cancels. */
export function chooseFiles(options: PickerOptions, onChosen: (files: File[]) => void): void {
  picker?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true, ...options });
  input.onchange = () => {
    input.remove();
    if (input.files?.length) onChosen([...input.files]);
  };
  // iOS reports a choice only for an input that is in the page.
  picker = document.body.appendChild(input);
  input.click();
}

function entriesOf({ items }: DataTransfer): FileSystemEntry[] {
  return [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
}

/** The name of the folder that is being dropped, if any. */
export function droppedFolder(data: DataTransfer): string | undefined {
  return entriesOf(data).find(({ isDirectory }) => isDirectory)?.name;
}

export function hasPhotos(data: DataTransfer): boolean {
  return droppedFolder(data) !== undefined || [...data.files].some(({ type }) => type.startsWith('image/'));
}

/** The dropped files, with those inside folders. Call it during the event, after which `data` is emptied. */
export async function droppedFiles(data: DataTransfer): Promise<File[]> {
  if (droppedFolder(data) === undefined) return [...data.files];
  const files: File[] = [];
  const pending = entriesOf(data);
  for (const entry of pending) {
    if (files.length >= MAX_DROPPED_FILES) break;
    if (entry.name.startsWith('.')) continue;
    if (entry.isFile) {
      // A file that cannot be opened stands in as an empty one, so that it is reported by name.
      const unreadable = new File([], entry.name);
      files.push(
        await new Promise((done) => (entry as FileSystemFileEntry).file(done, () => done(unreadable))),
      );
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A reader gives a folder's entries in batches.
    const nextBatch = () =>
      new Promise<FileSystemEntry[]>((done) => reader.readEntries(done, () => done([])));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) pending.push(...batch);
  }
  return files;
}
