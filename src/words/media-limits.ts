import { type Outcome, refuse } from '../core/result.ts';
import { msg } from '../i18n/messages.ts';
import type { Entry } from './entry.ts';
import { ownMediaIds } from './media.ts';

/** A photo as it is imported. */
export const MAX_PHOTO_BYTES = 40e6;
export const MAX_PHOTO_PIXELS = 110e6;

/** A picture as it is stored. */
export const MAX_PICTURE_SIDE = 1024;
export const MAX_RECORDING_SECONDS = 10;
/** One stored picture or recording. */
export const MAX_MEDIA_BYTES = 500_000;

/** The user's own pictures and recordings in one list. */
export const MAX_LIST_MEDIA_FILES = 500;

export function checkMediaCount(entries: readonly Entry[]): Outcome {
  return ownMediaIds(entries).length > MAX_LIST_MEDIA_FILES
    ? refuse(
        'too-many-files',
        msg(
          'A list may have at most {max, number} of your own pictures and recordings. Split it into several lists.',
          {
            max: MAX_LIST_MEDIA_FILES,
          },
        ),
      )
    : { ok: true };
}
