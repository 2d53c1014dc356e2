import { useEffect, useState } from 'preact/hooks';

/** Takes what is dropped anywhere on the page, unless an element has taken it. True while something is dragged over. */
export function usePageDrop(onDrop: (event: DragEvent) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const over = (event: DragEvent) => {
      event.preventDefault();
      setDragging(true);
    };
    const drop = (event: DragEvent) => {
      setDragging(false);
      if (!event.defaultPrevented) onDrop(event);
    };
    document.addEventListener('dragleave', ({ relatedTarget }) => setDragging(relatedTarget !== null), {
      signal,
    });
    document.addEventListener('dragover', over, { signal });
    document.addEventListener('drop', drop, { signal });
    return () => listening.abort();
  });
  return isDragging;
}
