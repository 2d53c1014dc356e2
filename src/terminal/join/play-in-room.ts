import type { Player, RoomState } from '../../client/index.ts';
import { canRedraw, type Display, type Notice } from '../display/display.ts';
import { stack, wrap } from '../display/layout.ts';
import { roomFrame, waitingFor, wordingFor } from './room-frame.ts';

const CLOCK_MS = 250;
const ABOUT_LEAVING =
  ':board shows the whole board. :quit leaves, and keeps your seat for when you join again.';

/** Draws the room as it changes and sends what is typed, until the player leaves or the room is gone. */
export async function playInRoom(player: Player, display: Display): Promise<void> {
  const live = canRedraw();
  let said: Notice[] = [];
  let seen: (Pick<RoomState, 'round' | 'phase'> & Pick<Player, 'view'>) | undefined;
  let shown = '';
  let paging = false;

  function draw(always = false): void {
    if (paging || player.closed) return;
    const { view, room } = player;
    if (room.phase !== seen?.phase) said = [];
    if (view !== seen?.view) said = news(player, seen?.round === room.round ? seen.view : undefined) ?? said;
    seen = { round: room.round, phase: room.phase, view };
    const frame = roomFrame(player, said, live);
    // Plain output repeats itself at every showing, so it is shown only what is new.
    const content = JSON.stringify([view, frame.notices, frame.prompt]);
    if (live || always || content !== shown) void display.show(frame);
    shown = content;
  }

  async function respond(line: string): Promise<void> {
    const page = pageFor(player, line.toLowerCase());
    if (page) {
      paging = true;
      await display.page(page);
      paging = false;
    } else {
      const outcome = await player.play(line);
      if (outcome.ok) return;
      said = [{ text: outcome.message, tone: 'refused' }];
    }
    draw(true);
  }

  const stopDrawing = player.subscribe(() => draw());
  const clock = live ? setInterval(() => player.room.clock && draw(), CLOCK_MS) : undefined;
  const gone = until(player, () => false);
  const leave = () => player.close();
  process.once('SIGINT', leave);
  try {
    draw();
    while (!player.closed) {
      const line = await Promise.race([display.read(), gone]);
      if (line === undefined || line.toLowerCase() === ':quit') return;
      if (pageFor(player, line.toLowerCase())) await respond(line);
      // A person types on while a move is on its way, and can leave although the server is down.
      else if (display.attended) void respond(line);
      else if (await scriptMayMove(player)) await respond(line);
      else return;
    }
  } finally {
    process.off('SIGINT', leave);
    stopDrawing();
    clearInterval(clock);
  }
}

/** What to say of a new board, or undefined if it is the same as before. */
function news(player: Player, before: Player['view']): Notice[] | undefined {
  const { view, status } = player;
  if (JSON.stringify(view) === JSON.stringify(before)) return undefined;
  const wording = wordingFor(player);
  const text = view && (before ? wording.move(view, before) : status === 'playing' && wording.opening(view));
  return text ? [{ text }] : [];
}

function pageFor(player: Player, command: string): Parameters<Display['page']>[0] | undefined {
  if (command === ':board') return roomFrame(player, [], false).body;
  if (command !== ':help') return undefined;
  const { rules } = wordingFor(player);
  return ({ columns }) =>
    stack(
      rules().flatMap((rule) => wrap(rule, columns)),
      wrap(ABOUT_LEAVING, columns),
    );
}

/** A script's lines wait for the start and for their turn. Those left when its game is over are dropped. */
async function scriptMayMove(player: Player): Promise<boolean> {
  const over = () => player.status !== undefined && player.status !== 'playing';
  await until(player, () => over() || waitingFor(player) === undefined);
  return !over() && !player.closed;
}

/** Also settles when the seat is gone. */
function until(player: Player, holds: () => boolean): Promise<undefined> {
  return new Promise((resolve) => {
    const check = () => {
      if (!holds() && !player.closed) return;
      stop();
      resolve(undefined);
    };
    const stop = player.subscribe(check);
    check();
  });
}
