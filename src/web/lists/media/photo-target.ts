import { droppedFolder } from '../../media/choose-files.ts';

function highlight(event: DragEvent, isOver: boolean): void {
  (event.currentTarget as Element).toggleAttribute('data-drop-target', isOver);
}

/** Event handlers for an element that takes one dropped photo. Several, or a folder, are left to the page. */
export function photoTarget(onPhoto: (file: File) => void) {
  return {
    onDragOver(event: DragEvent) {
      // i18n-ignore: the browser's name for a type
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      highlight(event, event.dataTransfer.items.length <= 1);
    },
    onDragLeave: (event: DragEvent) => highlight(event, false),
    onDrop(event: DragEvent) {
      highlight(event, false);
      const data = event.dataTransfer;
      const [file, second] = data?.files ?? [];
      if (!data || !file?.type.startsWith('image/') || second || droppedFolder(data)) return;
      // This tells the page's own handler that the drop has been taken.
      event.preventDefault();
      onPhoto(file);
    },
  };
}
