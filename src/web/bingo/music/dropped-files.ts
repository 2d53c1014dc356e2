/** The search of a dropped folder stops here, so that a whole disk cannot hold the page up. */
const MAX_ENTRIES = 5000;

/** The files of a drop, with those inside its folders. Call it during the event. */
export async function droppedFiles(data: DataTransfer): Promise<File[]> {
  const queue = [...data.items].flatMap((item) => item.webkitGetAsEntry?.() ?? []);
  if (!queue.some(({ isDirectory }) => isDirectory)) return [...data.files];
  const files: File[] = [];
  for (const entry of queue) {
    if (entry.isFile) {
      const file = await new Promise<File | undefined>((resolve) =>
        (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
      );
      if (file) files.push(file);
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // A folder is read in batches, and an empty one marks its end.
    while (queue.length < MAX_ENTRIES) {
      const batch = await new Promise<FileSystemEntry[]>((resolve) =>
        reader.readEntries(resolve, () => resolve([])),
      );
      if (batch.length === 0) break;
      queue.push(...batch);
    }
  }
  return files;
}
