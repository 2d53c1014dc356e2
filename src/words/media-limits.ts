/** A photo as it is imported. */
export const MAX_PHOTO_BYTES = 40e6;
export const MAX_PHOTO_PIXELS = 110e6;

/** A picture as it is stored. */
export const MAX_PICTURE_SIDE = 1024;
export const MAX_RECORDING_SECONDS = 10;
/** One stored picture or recording. */
export const MAX_MEDIA_BYTES = 500_000;

/** All the user's own pictures and recordings in one list. */
export const MAX_LIST_MEDIA_FILES = 1000;
export const MAX_LIST_MEDIA_BYTES = 150e6;
