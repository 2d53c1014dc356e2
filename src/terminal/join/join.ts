import { randomInt } from 'node:crypto';
import { joinRoom, type Player, RoomError } from '../../client/index.ts';
import { asciiDigits } from '../../core/digits.ts';
import { quoted } from '../../core/text.ts';
import { localize, t } from '../../i18n/messages.ts';
import { SEAT_CODE_LENGTH } from '../../rooms/protocol.ts';
import { CODE_LENGTH, readJoinLink, readRoomCode } from '../../rooms/room-code.ts';
import type { Display, Notice } from '../display/display.ts';
import { withDisplay } from '../display/open-display.ts';
import { PlainDisplay } from '../display/plain-display.ts';
import { BadInput, Failure } from '../failure.ts';
import { printMessage } from '../output.ts';
import { Bot } from './play-as-bot.ts';
import { playInRoom } from './play-in-room.ts';
import { SavedSeats } from './saved-seats.ts';

export interface JoinFlags {
  readonly name?: string;
  readonly cards?: number;
  readonly seatCode?: string;
  readonly json?: boolean;
}

interface Destination {
  readonly address: string;
  readonly code: string;
}

const NAME_ERRORS = ['name-taken', 'bad-name', 'bad-message', 'wrong-seat-code'];
const INPUT_ERRORS = [...NAME_ERRORS, 'no-room', 'bad-address'];
const SEAT_CODE = new RegExp(`^[0-9]{${SEAT_CODE_LENGTH}}$`);

export async function join(link: string, typedCode: string | undefined, flags: JoinFlags): Promise<void> {
  const { address: typed, code: linked } = readJoinLink(link);
  // People copy an address from a projector without its scheme.
  const address = (typed.includes('://') ? typed : `http://${typed}`).replace(/\/?$/, '/');
  if (readRoomCode(link) || !URL.canParse(address)) {
    throw new BadInput(
      t("{link} is not an address. Give the link that the host's page shows.", { link: quoted(link) }),
    );
  }
  // Two bots that were given no name must not share a seat.
  if (flags.json) flags = { name: t('Bot {number}', { number: String(randomInt(1000, 10_000)) }), ...flags };
  const player = await (flags.json ? withoutScreen : withDisplay)(async (display) => {
    const given =
      typedCode ?? linked ?? (await ask(display, t('Room code:'), t('Give the code after the address.')));
    if (given === undefined) return undefined;
    const code = readRoomCode(given);
    if (!code) {
      throw new BadInput(
        t('{given} is not a room code. A code has {length} consonants.', {
          given: quoted(given),
          length: CODE_LENGTH,
        }),
      );
    }
    const saved = new SavedSeats((message) => display.warn(message));
    const seated = await takeSeat({ address, code }, flags, saved, display).catch(toFailure);
    if (!seated) return undefined;
    const playing = flags.json ? new Bot(seated, display).play() : playInRoom(seated, display);
    await playing.finally(() => seated.close());
    if (seated.closed?.code !== 'closed') saved.forget(seated.token);
    return seated;
  });
  if (!player?.closed) return;
  if (player.closed.code === 'closed') printMessage(t('Your seat is kept. Join again to take it back.'));
  else if (['room-gone', 'left', 'moved'].includes(player.closed.code)) printMessage(localize(player.closed));
  else throw new Failure(localize(player.closed));
}

/** For a program: standard output is its alone, so any question goes to standard error. */
async function withoutScreen<T>(use: (display: Display) => Promise<T>): Promise<T> {
  const display = new PlainDisplay(async (lines) => printMessage(lines.join('\n')));
  return use(display).finally(() => display.close());
}

async function takeSeat(room: Destination, flags: JoinFlags, saved: SavedSeats, display: Display) {
  const token =
    flags.seatCode === undefined ? saved.tokenFor(room.address, room.code, flags.name) : undefined;
  const notices: Notice[] = [];
  if (token !== undefined) {
    try {
      const player = await joinRoom(room.address, room.code, { token });
      if (flags.cards) await player.holdCards(flags.cards);
      return player;
    } catch (error) {
      if (!(error instanceof RoomError && error.code === 'no-seat')) throw error;
      saved.forget(token);
      if (error.reason && display.attended && flags.name === undefined)
        notices.push({ text: localize(error) });
      else if (error.reason) display.warn(localize(error));
    }
  }
  const player = await joinByName(room, flags, display, notices);
  if (player) saved.save({ ...room, name: player.seat.name, token: player.token });
  return player;
}

/** Asks a person again until a name, or a taken name's seat code, is accepted. */
async function joinByName(
  { address, code }: Destination,
  { name, cards, seatCode }: JoinFlags,
  display: Display,
  notices: readonly Notice[],
): Promise<Player | undefined> {
  const askName = (shown: readonly Notice[]) =>
    ask(display, t('Your name:'), t('Give your name with --name.'), shown);
  seatCode &&= asciiDigits(seatCode);
  name ??= await askName(notices);
  while (name !== undefined) {
    try {
      return await joinRoom(address, code, { name, cards, seatCode });
    } catch (error) {
      if (!(error instanceof RoomError && NAME_ERRORS.includes(error.code) && display.attended)) throw error;
      const mayBeOwnSeat = error.code === 'name-taken' || error.code === 'wrong-seat-code';
      const hint = mayBeOwnSeat ? t('If the seat is yours, type its seat code instead.') : remedyFor(error);
      const typed = await askName([
        { text: localize(error), tone: 'refused' },
        ...(hint ? [{ text: hint }] : []),
      ]);
      const digits = asciiDigits(typed ?? '');
      seatCode = mayBeOwnSeat && SEAT_CODE.test(digits) ? digits : undefined;
      if (seatCode === undefined) name = typed;
    }
  }
  return undefined;
}

/** A script is not asked, because its first move would be taken for the answer. */
async function ask(display: Display, prompt: string, otherwise: string, notices: readonly Notice[] = []) {
  if (!display.attended) throw new BadInput(otherwise);
  await display.show({ title: (paint) => paint.bold(t('Join a room')), body: () => [], notices, prompt });
  return display.read();
}

function remedyFor({ code }: RoomError): string | undefined {
  if (code === 'bad-name') return t('If it is your real name, ask the host to allow it.');
  const mayBeOwnSeat = code === 'name-taken' || code === 'locked';
  return mayBeOwnSeat
    ? t('To take your own seat from another device, give its code with --seat-code.')
    : undefined;
}

function toFailure(error: unknown): never {
  if (!(error instanceof RoomError)) throw error;
  const message = [localize(error), remedyFor(error)].filter(Boolean).join(' ');
  throw INPUT_ERRORS.includes(error.code) ? new BadInput(message) : new Failure(message);
}
