import { createWriteStream, rmSync } from 'node:fs';
import { realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { BadInput, Failure } from '../failure.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const NO_FOLDER = 'its folder does not exist. Make the folder, or choose another';
const NOT_ALLOWED =
  'you may not write there, or another program has it open. Close it, or choose another name';
const NO_ROOM = 'there is no room for it. Free some space, or print fewer cards';
const BAD_PATHS: Readonly<Record<string, string>> = {
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  ENAMETOOLONG: 'its name is too long. Choose a shorter one',
};
const OTHER_CAUSES: Readonly<Record<string, string>> = {
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EBUSY: NOT_ALLOWED,
  EROFS: NOT_ALLOWED,
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  EFBIG: NO_ROOM,
};

/** Writes beside `path` and then renames, so that a failure or Ctrl+C leaves whatever was there before. */
export async function writeWholeFile(path: string, content: AsyncIterable<Uint8Array>): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  if (existing && !existing.isFile()) throw new BadInput(`${path} is not a file. Choose another name.`);
  const draft = join(dirname(target), `.parlour-${process.pid}-${Date.now()}.part`);
  const discard = () => {
    try {
      rmSync(draft);
    } catch {
      // It was never made, or it has been renamed.
    }
  };
  const stop = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of STOP_SIGNALS) process.once(signal, stop);
  try {
    await pipeline(content, createWriteStream(draft, { flags: 'wx' }));
    await rename(draft, target);
  } catch (error) {
    throw explained(error, path);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    discard();
  }
}

function explained(error: unknown, path: string): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  const cause = BAD_PATHS[code] ?? OTHER_CAUSES[code];
  if (!cause) return error;
  const message = `${path} could not be written: ${cause}.`;
  return code in BAD_PATHS ? new BadInput(message) : new Failure(message);
}
