// Decides which taps and key presses were meant. input-guard.ts connects it to the page.

/** A second press of the same control within this time is the other half of a double tap. */
const DOUBLE_PRESS_MS = 350;
/** A control that has appeared under the finger takes a press only after a pause this long. */
const NEW_CONTROL_PAUSE_MS = 600;
/** A result is shown for at least this long, */
const RESULT_MS = 1400;
/** and until the presses have paused for this long. */
const RESULT_PAUSE_MS = 1100;

export interface Press {
  readonly time: number;
  /**
   * How it relates to the last accepted press.
   * - `same`: the same control or key again.
   * - `replaced`: the same place or key, but another control or label is there now.
   * - `other`: anything else, and a control that is made to be pressed repeatedly.
   */
  readonly relation: 'same' | 'replaced' | 'other';
  /** Whether it could dismiss a result. */
  readonly endsResult: boolean;
}

export function createPressFilter() {
  let lastPress = -Infinity;
  let lastAccepted = -Infinity;
  let heldUntil = -Infinity;

  return {
    accepts({ time, relation, endsResult }: Press): boolean {
      const isHeld = endsResult && time < heldUntil;
      const isStray =
        isHeld ||
        (relation === 'same' && time - lastAccepted < DOUBLE_PRESS_MS) ||
        // Ignored presses count here too, so tapping in rhythm never gets through.
        (relation === 'replaced' && time - lastPress < NEW_CONTROL_PAUSE_MS);
      lastPress = time;
      heldUntil = isHeld ? Math.max(heldUntil, time + RESULT_PAUSE_MS) : -Infinity;
      if (!isStray) lastAccepted = time;
      return !isStray;
    },
    holdResult(time: number): void {
      heldUntil = time + RESULT_MS;
    },
    releaseResult(): void {
      heldUntil = -Infinity;
    },
    /** How much longer the result is held, if nothing more is pressed. */
    heldFor: (time: number) => Math.max(0, heldUntil - time),
  };
}
