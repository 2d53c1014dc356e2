import type { Result } from '../../core/result.ts';

/** Data outside localStorage that belongs in the backup. Whatever `stored()` holds is there already. */
export interface BackupPart {
  /** Its key in the file, which must never change. */
  readonly name: string;
  /** Plain JSON, with its own version. Own pictures and recordings whose ids occur in it are backed up too. */
  export(): Promise<unknown>;
  /**
   * Checks what `export` gave, and changes nothing. The function that it returns adds the data to this
   * device's, replaces nothing, and gives the number of items added.
   */
  prepareImport(data: unknown): Result<() => Promise<Result<number>>>;
}
