import { joinRoom, type Player, RoomError } from '../../client/index.ts';
import { quoted } from '../../core/text.ts';
import { CODE_LENGTH, readJoinLink, readRoomCode } from '../../rooms/room-code.ts';
import type { Display, Notice } from '../display/display.ts';
import { withDisplay } from '../display/open-display.ts';
import { BadInput, Failure } from '../failure.ts';
import { printMessage } from '../output.ts';
import { KeptSeats } from './kept-seats.ts';
import { playInRoom } from './play-in-room.ts';

export interface JoinFlags {
  readonly name?: string;
  readonly cards?: number;
}

const ABOUT_THE_NAME = ['name-taken', 'bad-name', 'bad-message'];
const ABOUT_THE_INPUT = [...ABOUT_THE_NAME, 'no-room', 'bad-address'];

export async function join(link: string, typedCode: string | undefined, flags: JoinFlags): Promise<void> {
  const { address: typed, code: linked } = readJoinLink(link);
  // People read an address off a projector without its scheme.
  const address = (typed.includes('://') ? typed : `http://${typed}`).replace(/\/?$/, '/');
  if (readRoomCode(link) || !URL.canParse(address)) {
    throw new BadInput(`${quoted(link)} is not an address. Give the link that the host's page shows.`);
  }
  const player = await withDisplay(async (display) => {
    const given =
      typedCode ?? linked ?? (await ask(display, 'Room code:', 'Give the code after the address.'));
    if (given === undefined) return undefined;
    const code = readRoomCode(given);
    if (!code)
      throw new BadInput(`${quoted(given)} is not a room code. A code has ${CODE_LENGTH} consonants.`);
    const seated = await takeSeat(address, code, flags, display).catch(explain);
    if (seated) await playInRoom(seated, display).finally(() => seated.close());
    return seated;
  });
  if (!player?.closed) return;
  if (player.closed.code === 'closed') printMessage('Your seat is kept. Join again to take it back.');
  else if (player.closed.code === 'room-gone') printMessage(player.closed.message);
  else throw new Failure(player.closed.message);
}

async function takeSeat(address: string, code: string, flags: JoinFlags, display: Display) {
  const kept = new KeptSeats((message) => display.warn(message));
  const token = kept.tokenFor(address, code, flags.name);
  const returned = token === undefined ? undefined : await takeBack(address, code, token);
  if (returned && flags.cards) await returned.holdCards(flags.cards);
  if (returned) return returned;

  let notices: Notice[] = [];
  for (let name = flags.name; ; name = undefined) {
    name ??= await ask(display, 'Your name:', 'Give your name with --name.', notices);
    if (name === undefined) return undefined;
    try {
      const player = await joinRoom(address, code, { name, cards: flags.cards });
      kept.keep({ address, code, name: player.seat.name, token: player.token });
      return player;
    } catch (error) {
      if (!(error instanceof RoomError && ABOUT_THE_NAME.includes(error.code) && display.attended))
        throw error;
      notices = [{ text: error.message, tone: 'refused' }];
    }
  }
}

function takeBack(address: string, code: string, token: string): Promise<Player | undefined> {
  return joinRoom(address, code, { token }).catch((error) => {
    if (error instanceof RoomError && error.code === 'no-seat') return undefined;
    throw error;
  });
}

/** A script is not asked, because its first move would be taken for the answer. */
async function ask(display: Display, prompt: string, otherwise: string, notices: Notice[] = []) {
  if (!display.attended) throw new BadInput(otherwise);
  await display.show({ title: (paint) => paint.bold('Join a room'), body: () => [], notices, prompt });
  return display.read();
}

function explain(error: unknown): never {
  if (!(error instanceof RoomError)) throw error;
  throw ABOUT_THE_INPUT.includes(error.code) ? new BadInput(error.message) : new Failure(error.message);
}
