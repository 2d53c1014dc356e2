// A host's own file is put and fetched at `MEDIA_PATH/ID`. The code and the token go in headers, which
// proxies do not log.

export const MEDIA_PATH = 'api/room-media';
export const ROOM_HEADER = 'parlour-room';
export const TOKEN_HEADER = 'parlour-token';
