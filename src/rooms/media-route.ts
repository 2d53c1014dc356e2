import { refuse } from '../core/result.ts';
import { msg } from '../i18n/messages.ts';
import { MAX_MEDIA_BYTES } from '../words/media-limits.ts';

// A host's own file is put and fetched at `MEDIA_PATH/ID`. The code and the token go in headers, which
// proxies do not log.

export const MEDIA_PATH = 'api/room-media';
export const ROOM_HEADER = 'parlour-room';
export const TOKEN_HEADER = 'parlour-token';

export const MEDIA_TOO_LARGE = refuse(
  'too-large',
  msg('A stored picture or recording may have at most {size, number} kB.', { size: MAX_MEDIA_BYTES / 1000 }),
);
