// On a stage, Space, Enter and a remote's keys belong to the game, so no other control may keep the focus.

const isPlaying = () => !!document.querySelector('main.stage') && !document.querySelector('dialog[open]');

/** Moves the focus to the element marked `data-game-focus`, or else to the stage. A grid keeps it. */
export function focusGame(): void {
  if (!isPlaying() || document.activeElement?.closest('[role=group], input')) return;
  const target = document.querySelector<HTMLElement>('[data-game-focus]') ?? document.querySelector('main');
  target?.focus({ preventScroll: true });
}

export function installGameFocus(): void {
  // The arrow keys change a closed drop-down one step at a time, and must be able to go on.
  let isStepping = false;
  addEventListener('keydown', ({ key, altKey }) => {
    isStepping = key !== 'Enter' && key !== ' ' && !altKey;
  });
  addEventListener('keyup', () => {
    isStepping = false;
  });
  addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && !isStepping) focusGame();
  });
  addEventListener('mousedown', (event) => {
    const button = (event.target as Element).closest?.('button');
    if (!button || button.closest('[role=group]') || !isPlaying()) return;
    event.preventDefault();
    focusGame();
  });
}
