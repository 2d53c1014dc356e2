import { readFile, stat } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { ok, type Result, refuse } from '../../core/result.ts';
import { msg } from '../../i18n/messages.ts';
import { LOGO_DAMAGED, LOGO_TOO_LARGE, type Logo, MAX_LOGO_BYTES, openLogo } from '../../print/images.ts';

const JPEG_SCAN = Buffer.of(0xff, 0xda);
const JPEG_END = Buffer.of(0xff, 0xd9);

export async function readLogo(path: string): Promise<Result<Logo>> {
  const unreadable = refuse(
    'bad-logo',
    msg('The logo {path} could not be read. Check that it is a file, and that you may open it.', { path }),
  );
  const file = await stat(path).catch(() => undefined);
  if (!file?.isFile()) return unreadable;
  if (file.size > MAX_LOGO_BYTES) return LOGO_TOO_LARGE;
  const bytes = await readFile(path).catch(() => undefined);
  if (!bytes) return unreadable;
  const logo = openLogo(bytes);
  if (!logo.ok) return logo;
  if (logo.value.type === 'image/jpeg') {
    const scan = bytes.lastIndexOf(JPEG_SCAN);
    return scan >= 0 && bytes.includes(JPEG_END, scan) ? logo : LOGO_DAMAGED;
  }
  try {
    // pdfkit checks nothing, and misreads some kinds of PNG. So it is given only the plainest kind.
    return ok({
      ...logo.value,
      bytes: PNG.sync.write(PNG.sync.read(bytes), { filterType: 0, deflateLevel: 1 }),
    });
  } catch {
    return LOGO_DAMAGED;
  }
}
