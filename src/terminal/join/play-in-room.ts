import { setTimeout as sleep } from 'node:timers/promises';
import type { Player, RoomState } from '../../client/index.ts';
import { quoted } from '../../core/text.ts';
import { localize, t } from '../../i18n/messages.ts';
import { canRedraw, type Display, type Notice } from '../display/display.ts';
import { stack, wrap } from '../display/layout.ts';
import { roomFrame, waitingFor, wordingFor } from './room-frame.ts';
import { boardKey, boardOf, hasNextWord, isBoardOver, until } from './seat-state.ts';

const REDRAW_MS = 250;
/** A line typed or pasted just after a move waits this long for that move's answer. */
const TYPE_AHEAD_MS = 500;

/** Draws the room as it changes and sends what is typed, until the player leaves or the room is gone. */
export async function playInRoom(player: Player, display: Display): Promise<void> {
  const isLive = canRedraw();
  let notices: Notice[] = [];
  let seen: ({ board: string } & Pick<RoomState, 'phase'> & Pick<Player, 'view'>) | undefined;
  let shown = '';
  let isPaging = false;
  let typeAhead: Promise<unknown> | undefined;

  function draw(always = false): void {
    if (isPaging || player.closed) return;
    const { view, room } = player;
    if (room.phase !== seen?.phase || (player.seat.call && boardKey(player) !== seen.board)) notices = [];
    if (view !== seen?.view) {
      notices = describeChange(player, seen?.board === boardKey(player) ? seen.view : undefined) ?? notices;
    }
    seen = { board: boardKey(player), phase: room.phase, view };
    const frame = roomFrame(player, notices, { isLive });
    // Plain output cannot be redrawn, so it is written only when something has changed.
    const content = JSON.stringify([boardOf(player), frame.notices, frame.prompt]);
    if (isLive || always || content !== shown) void display.show(frame);
    shown = content;
  }

  function say(notice: Notice): void {
    notices = [notice];
    draw(true);
  }

  async function showPage(page: Parameters<Display['page']>[0]): Promise<void> {
    isPaging = true;
    await display.page(page);
    isPaging = false;
    draw(true);
  }

  async function showSeatCode(): Promise<void> {
    const code = await player.seatCode();
    if (!code.ok) return say({ text: localize(code), tone: 'refused' });
    say({
      text: t('To move to another device, join there as {name} with the seat code {code}.', {
        name: quoted(player.seat.name),
        code: code.value,
      }),
    });
  }

  async function showHint(): Promise<void> {
    const outcome = await player.hint();
    const { hint } = player.seat;
    if (!outcome.ok) say({ text: localize(outcome), tone: 'refused' });
    else if (hint)
      say({ text: t('Letter {place, number} is “{letter}”', { place: hint.place, letter: hint.letter }) });
  }

  async function send(move: string): Promise<void> {
    const outcome = await (hasNextWord(player) ? player.next() : player.play(move));
    if (!outcome.ok) say({ text: localize(outcome), tone: 'refused' });
    else if (isLive) draw();
  }

  /** Does not wait for the answer, so that a person can quit although the server is down. */
  async function sendTyped(move: string): Promise<void> {
    await typeAhead;
    if (player.pending === undefined)
      typeAhead = Promise.race([send(move), sleep(TYPE_AHEAD_MS, 0, { ref: false })]);
    else {
      const text = t('{move} was not sent, because your last move is still on its way.', {
        move: quoted(move),
      });
      say({ text, tone: 'refused' });
    }
  }

  /** A script waits for the server, and a person does not. */
  const unlessAttended = (answer: Promise<unknown>) => (display.attended ? undefined : answer);
  const commands = new Map<string, () => Promise<unknown> | undefined>([
    [':board', () => showPage(roomFrame(player, [], { isFull: true }).body)],
    [':help', () => showPage(({ columns }) => helpPage(player, columns))],
    [':seat', () => unlessAttended(showSeatCode())],
    [':leave', () => unlessAttended(player.leave())],
  ]);
  if (player.room.paced?.hints) commands.set(':hint', () => unlessAttended(showHint()));

  const stopDrawing = player.subscribe(() => draw());
  const needsRedraw = () => player.room.clock !== null || player.pending !== undefined;
  const clock = isLive ? setInterval(() => needsRedraw() && draw(), REDRAW_MS) : undefined;
  const gone = until(player, () => false);
  const disconnect = () => player.close();
  process.once('SIGINT', disconnect);
  try {
    draw();
    while (!player.closed) {
      const line = await Promise.race([display.read(), gone]);
      if (line === undefined || line.toLowerCase() === ':quit') return;
      const command = commands.get(line.toLowerCase());
      if (command) await command();
      else if (display.attended) await sendTyped(line);
      else if (await scriptMayMove(player)) await send(line);
      else return;
    }
  } finally {
    process.off('SIGINT', disconnect);
    stopDrawing();
    clearInterval(clock);
  }
}

/** What to say of a new board, or undefined if it is the same as before. */
function describeChange(player: Player, before: Player['view']): Notice[] | undefined {
  const { view, status } = player;
  if (JSON.stringify(view) === JSON.stringify(before)) return undefined;
  const wording = wordingFor(player);
  const text = view && (before ? wording.move(view, before) : status === 'playing' && wording.opening(view));
  return text ? [{ text }] : [];
}

function helpPage(player: Player, columns: number) {
  const commands = [
    t(':board shows the whole board.'),
    t(':seat shows the code that takes your seat to another device.'),
    t(':quit disconnects, and keeps your seat for when you join again.'),
    t(':leave gives your seat up.'),
  ];
  return stack(
    ...[wordingFor(player).rules(), commands].map((lines) => lines.flatMap((line) => wrap(line, columns))),
  );
}

/** A script's lines wait for the start and for their turn. Those left when its game is over are dropped. */
async function scriptMayMove(player: Player): Promise<boolean> {
  if (hasNextWord(player)) await player.next();
  const isOver = () => isBoardOver(player);
  await until(player, () => isOver() || waitingFor(player) === undefined);
  return !isOver() && !player.closed;
}
