import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { rm, statfs, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

const MEGABYTE = 2 ** 20;
/** Enough to checkpoint a full WAL of 4 MB, and to erase a page of entries. */
const RESERVE_MB = 8;
/** Space that a deletion has just freed is left for play. */
const MIN_FREE_MB = 3 * RESERVE_MB;

export function releaseReserve(path: string): void {
  rmSync(path, { force: true });
}

/** Fills a file that can be removed when the disk is full. Without the space for it, rooms work all the same. */
export async function restoreReserve(path: string): Promise<void> {
  if (existsSync(path)) return;
  try {
    const { bavail, bsize } = await statfs(dirname(path));
    if (bavail * bsize < MIN_FREE_MB * MEGABYTE) return;
    // Random, so that a file system cannot compress it.
    await writeFile(path, Array(RESERVE_MB).fill(randomBytes(MEGABYTE)), { mode: 0o600 });
  } catch {
    await rm(path, { force: true });
  }
}
