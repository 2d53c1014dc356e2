import type { Message } from '../i18n/messages.ts';
import type { EntryRefusal } from '../rooms/protocol.ts';

/** Why a room could not be entered. Programs match on `code`. */
export class RoomError extends Error implements Message {
  override readonly name = 'RoomError';
  readonly code: string;
  /** With the code `no-seat`: `removed`, `left` or `moved`, if the server knows. */
  readonly reason: string | undefined;
  readonly key: Message['key'];
  readonly params: Message['params'];

  constructor({ code, message, key, params, reason }: EntryRefusal) {
    super(message);
    this.code = code;
    this.reason = reason;
    this.key = key;
    this.params = params;
  }
}
