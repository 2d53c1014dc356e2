// What the rooms tell /metrics, apart from the library that serves it, which loads only when asked for.

export interface Census {
  readonly rooms: number;
  readonly players: number;
}

export interface Timing {
  /** Gives the function that stops it. */
  startTimer(): () => unknown;
}

export interface Timings {
  readonly commit: Timing;
  readonly broadcast: Timing;
}
