// Separate from metrics.ts, whose library loads only with --metrics.

export interface RoomCounts {
  readonly rooms: number;
  readonly players: number;
}

export interface Timing {
  /** Returns the function that stops the timer. */
  startTimer(): () => unknown;
}

export interface Timings {
  readonly commit: Timing;
  readonly broadcast: Timing;
}
