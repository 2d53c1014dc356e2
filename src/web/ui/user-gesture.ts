// Not pointerdown: on a touch screen, only the end of a tap lets a page start sound.
const GESTURES = ['click', 'touchend', 'keydown'];

/** Calls `listener` inside every tap and key press, until the returned function is called. */
export function onUserGesture(listener: () => void): () => void {
  for (const type of GESTURES) document.addEventListener(type, listener, true);
  return () => {
    for (const type of GESTURES) document.removeEventListener(type, listener, true);
  };
}
