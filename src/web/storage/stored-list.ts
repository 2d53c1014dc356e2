import type { StoredShape } from './stored.ts';

/** A stored array whose items a backup adds one by one. */
export interface StoredList<T> extends Omit<StoredShape<T[]>, 'check'> {
  /** Whether these are versions of one item. */
  isSame(a: T, b: T): boolean;
}
