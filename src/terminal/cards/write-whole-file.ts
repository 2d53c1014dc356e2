import { createWriteStream, rmSync } from 'node:fs';
import { realpath, rename, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { msg } from '../../i18n/messages.ts';
import { BadInput, Failure } from '../failure.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Writes beside `path` and then renames, so that a failure or Ctrl+C leaves whatever was there before. */
export async function writeWholeFile(path: string, content: AsyncIterable<Uint8Array>): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  if (existing && !existing.isFile())
    throw new BadInput(msg('{path} is not a file. Choose another name.', { path }));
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
    throw toFailure(error, path);
  } finally {
    for (const signal of STOP_SIGNALS) process.off(signal, stop);
    discard();
  }
}

function toFailure(error: unknown, path: string): unknown {
  switch ((error as NodeJS.ErrnoException).code) {
    case 'ENOENT':
    case 'ENOTDIR':
      return new BadInput(
        msg('{path} could not be written: its folder does not exist. Make the folder, or choose another.', {
          path,
        }),
      );
    case 'ENAMETOOLONG':
      return new BadInput(
        msg('{path} could not be written: its name is too long. Choose a shorter one.', { path }),
      );
    case 'EACCES':
    case 'EPERM':
    case 'EBUSY':
    case 'EROFS':
      return new Failure(
        msg(
          '{path} could not be written: you may not write there, or another program has it open. Close it, or choose another name.',
          { path },
        ),
      );
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return new Failure(
        msg('{path} could not be written: there is no room for it. Free some space, or print fewer cards.', {
          path,
        }),
      );
    default:
      return error;
  }
}
