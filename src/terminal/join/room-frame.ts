import type { Player, RoomState } from '../../client/index.ts';
import { wordingFor as variantWording } from '../../coach/variants/wording.ts';
import { GIVE_UP } from '../../core/command.ts';
import type { Wording } from '../../core/game.ts';
import { printable, quoted } from '../../core/text.ts';
import { COST_UNITS } from '../../games/cost.ts';
import { WORDINGS } from '../../games/games.ts';
import { t } from '../../i18n/messages.ts';
import { MODES } from '../../rooms/modes/catalogue.ts';
import { countedCalls, hallNotice } from '../../rooms/modes/hall-player.ts';
import type { Canvas, Frame, Notice } from '../display/display.ts';
import { beside, fill, stack, wrap } from '../display/layout.ts';
import { gameFrame, gameTitle } from '../screens/screens.ts';

const MAX_LEADERS = 5;
const MAX_WINNERS_NAMED = 8;

interface FrameOptions {
  /** The frame is redrawn in place, so it can show a clock and a pending move. */
  readonly isLive?: boolean;
  /** Shows the whole board, however tall. */
  readonly isFull?: boolean;
}

export function wordingFor({ room, view }: Player): Wording<object> {
  return variantWording<object>(room.game, WORDINGS[room.game], view ?? {});
}

/** What this player is waiting for, or undefined if they may move. */
export function waitingFor({ room, seat, status }: Player): string | undefined {
  if (room.interval && room.phase !== 'playing') return t('It is the interval.');
  if (room.phase === 'lobby') return t('Waiting for the host to start.');
  if (room.phase === 'ended')
    return room.clock ? t('The next round starts soon.') : t('Waiting for the host.');
  if (room.phase === 'paused') return t('The host has paused the game.');
  if (seat.paced?.isFinished) {
    return t('You have finished, with {found} of {words} at the first try.', {
      found: seat.paced.found,
      words: seat.paced.done,
    });
  }
  if (status !== 'playing' && seat.paced) return t('Press Enter for the next one.');
  if (status !== 'playing') return t('Waiting for the others.');
  const { turn } = room;
  return turn && turn.seat !== seat.seat
    ? t("It is {name}'s turn.", { name: printable(turn.name) })
    : undefined;
}

function connectionPrompt({ online, pending }: Player, isLive: boolean): string | undefined {
  if (!online) return t('Reconnecting…');
  return isLive && pending !== undefined ? t('Sending {move}…', { move: quoted(pending) }) : undefined;
}

function ending(player: Player): Notice[] {
  const { view, status, answer, room } = player;
  if (!view || !status || status === 'playing') return [];
  if (room.phase !== 'ended' && !room.paced) {
    const text = status === 'won' ? t('Solved!') : t('Not this time. The answer comes when the round ends.');
    return [{ text, tone: status }];
  }
  return [{ text: wordingFor(player).ending(view, status, answer), tone: status }];
}

/** What a hall adds to the game's own screen: the marks, the winners' names and the player's standing. */
function hallParts({ room, seat }: Player) {
  const { hall, view, phase } = room as RoomState<'bingo'>;
  if (!hall || !view) return undefined;
  const holders = view.winners.flatMap(({ card }) => {
    const name = hall.holders[card];
    return name ? t('{name} has card {card}.', { name, card }) : [];
  });
  const texts = [holders.length <= MAX_WINNERS_NAMED && holders.join(' '), hallNotice({ view, phase }, seat)];
  return {
    marked: countedCalls(view, seat),
    notices: texts.flatMap((text) => (text ? { text } : [])),
    prompt: t('Type bingo to claim:'),
  };
}

function leaderboard({ room, seat }: Player, { paint }: Canvas): string[] {
  if (room.phase !== 'ended' || !MODES[room.mode].hasOwnBoards) return [];
  const rows = (room.podium ?? room.leaders.total).slice(0, MAX_LEADERS);
  if (seat.total && !rows.some((row) => row.seat === seat.seat)) {
    rows.push({ seat: seat.seat, name: seat.name, ...seat.total });
  }
  const scores = rows.map(({ solved, cost, ms }) =>
    solved > 0
      ? t('{solved} solved, {cost}, {seconds, number} s', {
          solved,
          cost: COST_UNITS[room.game].amount(cost),
          seconds: Math.round(ms / 100) / 10,
        })
      : t('{solved} solved', { solved }),
  );
  const ranks = rows.map(({ rank }) => String(rank).padStart(3));
  return beside([ranks, rows.map(({ name }) => printable(name)), scores]).map((line, index) =>
    rows[index]?.seat === seat.seat ? paint.bold(line) : line,
  );
}

function teamResult({ room, seat }: Player): Notice[] {
  const own = room.phase === 'ended' && room.teams?.scores.find(({ team }) => team === seat.team);
  if (!own || own.points === 0) return [];
  const text = t('Your team is {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}.', {
    rank: own.rank,
  });
  return [{ text }];
}

function titleDetails({ room, seat, msLeft }: Player, withClock: boolean): string[] {
  const { match, tally, phase, participants } = room;
  const { round, rounds } = match;
  const { paced } = seat;
  return [
    printable(seat.name),
    seat.team && t('team {team}', { team: seat.team }),
    paced &&
      (paced.isRetry
        ? t('another try: {number} of {total}', { number: paced.number, total: paced.total })
        : t('{number} of {total}', { number: paced.number, total: paced.total })),
    !paced &&
      round > 0 &&
      (rounds ? t('round {round} of {rounds}', { round, rounds }) : t('round {round}', { round })),
    phase !== 'ended' &&
      tally?.finished &&
      t('{finished} of {participants} done', { finished: tally.finished, participants }),
    withClock &&
      !room.paced?.days &&
      msLeft !== undefined &&
      t('{seconds} s', { seconds: Math.ceil(msLeft / 1000) }),
  ].flatMap((detail) => detail || []);
}

/** Self-paced Bingo has no view: the player finds each clue's word on a card. */
function clueFrame(player: Player, notices: readonly Notice[], isLive: boolean): Frame | undefined {
  const {
    room,
    seat: { call },
    status,
    answer: word = '',
  } = player;
  if (!call || !status) return undefined;
  const cells = call.card.map((cell) => printable(call.marked.includes(cell) ? `[${cell}]` : cell));
  const clue = call.clue ?? t('The clue is a picture.');
  const result = status === 'won' ? t('Yes, it is “{word}”.', { word }) : t('It was “{word}”.', { word });
  return {
    title: gameTitle(room.game, titleDetails(player, isLive)),
    body: ({ columns }) => stack(wrap(printable(clue), columns), fill(cells, columns, ' · ')),
    notices: status === 'playing' ? notices : [...notices, { text: result, tone: status }],
    keys: [':help', ':quit', ...(status === 'playing' ? [GIVE_UP] : [])],
    prompt: connectionPrompt(player, isLive) ?? waitingFor(player) ?? t('Choose a word on the card.'),
  };
}

export function roomFrame(
  player: Player,
  notices: readonly Notice[],
  { isLive = false, isFull = false }: FrameOptions,
): Frame {
  const byClue = clueFrame(player, notices, isLive);
  if (byClue) return byClue;
  const { room, view, status, answer, cards } = player;
  const keys = [':help', ':quit'];
  const prompt = connectionPrompt(player, isLive) ?? waitingFor(player);
  if (!view || !status) {
    const text = t('You are in room {code}. It has {count, plural, one {# player} other {# players}}.', {
      code: room.code,
      count: room.players,
    });
    const title = gameTitle(room.game, titleDetails(player, false));
    return { title, body: ({ columns }) => wrap(text, columns), notices, keys, prompt: prompt ?? '' };
  }
  const hall = hallParts(player);
  const scene = { view, status, answer, hands: cards, marked: hall?.marked, full: isFull };
  const game = gameFrame(room.game, scene, titleDetails(player, isLive));
  const moves = [
    ...(room.game === 'hangman' ? [`:word ${t('TEXT', {}, 'after a command')}`] : []),
    ...(room.paced?.hints ? [':hint'] : []),
    ...(MODES[room.mode].hasOwnBoards ? [GIVE_UP] : []),
  ];
  return {
    title: game.title,
    body(canvas) {
      const below = leaderboard(player, canvas);
      const rows = canvas.rows - (below.length > 0 ? below.length + 1 : 0);
      return stack(game.body({ ...canvas, rows }), below);
    },
    notices: [...notices, ...ending(player), ...teamResult(player), ...(hall?.notices ?? [])],
    keys: [...keys, ...(status === 'playing' ? moves : []), ':board'],
    prompt: prompt ?? hall?.prompt ?? game.prompt,
  };
}
