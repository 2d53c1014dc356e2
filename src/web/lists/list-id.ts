import { freshSeed } from '../../core/random.ts';

/** An id starts with the time in base 36, which sorts after the hexadecimal ids of earlier releases. */
export function newListId(now = Date.now()): string {
  return now.toString(36) + freshSeed().slice(0, 8);
}

/** The list that was made last. Among lists of earlier releases, it is any one. */
export function newestList<List extends { id: string }>(lists: readonly List[]): List | undefined {
  return [...lists].sort((a, b) => (a.id < b.id ? -1 : 1)).at(-1);
}
