/** The next bytes of a file that is being made, and how many of its pages are done. */
export interface Chunk {
  readonly bytes: Uint8Array;
  readonly done: number;
  readonly of: number;
}
