import type { Setup } from '../../../rooms/protocol.ts';
import { importPhoto } from '../../media/import-photo.ts';

/** Adds a programme's logo, which is a data address, as a picture for the room. A game goes on without it. */
export async function withLogo(setup: Setup<'bingo'>, logo: string | undefined): Promise<Setup<'bingo'>> {
  if (!logo) return setup;
  // Reading a data address makes no request.
  const picture = await importPhoto(await (await fetch(logo)).blob());
  return picture.ok ? { ...setup, display: { ...setup.display, logo: picture.value } } : setup;
}
