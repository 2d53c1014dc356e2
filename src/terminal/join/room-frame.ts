import type { Player } from '../../client/index.ts';
import type { Wording } from '../../core/game.ts';
import { counted, listed, printable } from '../../core/text.ts';
import { COST_UNITS } from '../../games/cost.ts';
import { WORDINGS } from '../../games/games.ts';
import type { Canvas, Frame, Notice } from '../display/display.ts';
import { padEnd, stack, widest, wrap } from '../display/layout.ts';
import { gameFrame, gameTitle } from '../screens/screens.ts';

const LEADERS_SHOWN = 5;
const MOST_NAMED = 8;

export function wordingFor({ room }: Player): Wording<object> {
  return WORDINGS[room.game];
}

/** What this player is waiting for, or undefined where a move is wanted. */
export function waitingFor({ room, seat, status }: Player): string | undefined {
  if (room.phase === 'lobby') return 'Waiting for the host to start.';
  if (room.phase === 'ended') return 'Waiting for the host.';
  if (room.phase === 'paused') return 'The host has paused the game.';
  if (status !== 'playing') return 'Waiting for the others.';
  return room.turn && room.turn.seat !== seat.seat ? `It is ${printable(room.turn.name)}'s turn.` : undefined;
}

function ending(player: Player): Notice[] {
  const { view, status, answer, room } = player;
  if (!view || !status || status === 'playing') return [];
  if (room.phase !== 'ended') {
    const text = status === 'won' ? 'Solved!' : 'Not this time. The answer comes when the round ends.';
    return [{ text, tone: status }];
  }
  return [{ text: wordingFor(player).ending(view, status, answer), tone: status }];
}

function winners({ room: { hall }, view }: Player): Notice[] {
  const cards = view && 'winners' in view ? view.winners.map(({ card }) => card) : [];
  const held = cards.flatMap((card) => (hall?.holders[card] ? `${hall.holders[card]} has card ${card}` : []));
  return held.length > 0 && held.length <= MOST_NAMED ? [{ text: `${listed(held)}.` }] : [];
}

function leaderboard({ room, seat }: Player, { paint }: Canvas): string[] {
  if (room.phase !== 'ended' || room.mode !== 'race') return [];
  const rows = room.leaders.total.slice(0, LEADERS_SHOWN);
  if (seat.total && !rows.some((row) => row.seat === seat.seat)) {
    rows.push({ seat: seat.seat, name: seat.name, ...seat.total });
  }
  const names = rows.map(({ name }) => printable(name));
  return rows.map(({ rank, solved, cost, ms, seat: number }, index) => {
    const effort = solved > 0 ? `, ${COST_UNITS[room.game].amount(cost)}, ${(ms / 1000).toFixed(1)} s` : '';
    const line = `${String(rank).padStart(3)}  ${padEnd(names[index] ?? '', widest(names))}  ${solved} solved${effort}`;
    return number === seat.seat ? paint.bold(line) : line;
  });
}

function details({ room, seat, msLeft }: Player, withClock: boolean): string[] {
  const { match, tally, phase } = room;
  return [
    printable(seat.name),
    match.round > 0 && `round ${match.round}${match.rounds ? ` of ${match.rounds}` : ''}`,
    phase !== 'ended' && tally?.finished && `${tally.finished} of ${room.players} done`,
    withClock && msLeft !== undefined && `${Math.ceil(msLeft / 1000)} s`,
  ].flatMap((detail) => detail || []);
}

export function roomFrame(player: Player, said: readonly Notice[], withClock: boolean): Frame {
  const { room, view, status, answer, cards, online } = player;
  const keys = [':help', ':quit'];
  const prompt = online ? waitingFor(player) : 'Reconnecting…';
  if (!view || !status) {
    const text = `You are in room ${room.code}. It has ${counted(room.players, 'player')}.`;
    const title = gameTitle(room.game, details(player, false));
    return { title, body: ({ columns }) => wrap(text, columns), notices: said, keys, prompt: prompt ?? '' };
  }
  const game = gameFrame(room.game, { view, status, answer, hands: cards }, details(player, withClock));
  const moves = [room.game === 'hangman' && ':word TEXT', room.mode === 'race' && ':giveup'];
  return {
    title: game.title,
    body(canvas) {
      const below = leaderboard(player, canvas);
      const rows = canvas.rows - (below.length > 0 ? below.length + 1 : 0);
      return stack(game.body({ ...canvas, rows }), below);
    },
    notices: [...said, ...ending(player), ...winners(player)],
    keys: [...keys, ...moves.flatMap((move) => (status === 'playing' && move) || []), ':board'],
    prompt: prompt ?? (room.mode === 'hall' ? 'Type bingo to claim:' : game.prompt),
  };
}
