import * as v from 'valibot';
import { type Result, refuse } from '../../core/result.ts';
import { validate } from '../../core/validate.ts';
import { isNewer, tooNew } from '../../core/versions.ts';
import { msg } from '../../i18n/messages.ts';
import { Folder, uniqueName, type Warn } from '../store/folder.ts';

const FORMAT = 1;
const MAX_SAVED_SEATS = 50;

const seatSchema = v.object({
  format: v.literal(FORMAT),
  address: v.string(),
  code: v.string(),
  name: v.string(),
  token: v.string(),
});

type SavedSeat = Omit<v.InferOutput<typeof seatSchema>, 'format'>;

function parseSeat(json: unknown): Result<SavedSeat> {
  if (isNewer(json, 'format', FORMAT)) return tooNew(msg('A saved seat was made by a newer Parlour.'));
  const seat = validate(seatSchema, json, 'damaged');
  return seat.ok ? seat : refuse('damaged', msg('A saved seat is damaged.'));
}

/** The seats that this computer has taken, so that joining again takes them back. */
export class SavedSeats {
  readonly #folder: Folder;

  constructor(warn: Warn) {
    this.#folder = new Folder('seats', warn);
  }

  /** The latest in that room, under `name` if one is given. */
  tokenFor(address: string, code: string, name: string | undefined): string | undefined {
    for (const file of this.#folder.names()) {
      const seat = this.#folder.read(file, parseSeat);
      const named = name === undefined || seat?.name.toLowerCase() === name.trim().toLowerCase();
      if (seat?.address === address && seat.code === code && named) return seat.token;
    }
    return undefined;
  }

  forget(token: string): void {
    for (const file of this.#folder.names()) {
      if (this.#folder.read(file, parseSeat)?.token === token) this.#folder.remove(file);
    }
  }

  save(seat: SavedSeat): void {
    this.#folder.write(uniqueName(), { format: FORMAT, ...seat });
    for (const old of this.#folder.names().slice(MAX_SAVED_SEATS)) this.#folder.remove(old);
  }
}
