/** Attributes for a box that scrolls, so that a keyboard can scroll it too. */
export function scrolling(label: string) {
  return { tabIndex: 0, 'aria-label': label };
}
