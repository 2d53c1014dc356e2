import type { Wording } from '../../core/game.ts';
import { tieWarning } from '../../games/bingo/wording.ts';
import { WORDINGS } from '../../games/games.ts';
import { describeLead, teamName } from '../../play/teams.ts';
import type { Canvas, Frame, Notice } from '../display/display.ts';
import { fill, stack, wrap } from '../display/layout.ts';
import { gameFrame } from '../screens/screens.ts';
import { choicesAfter } from './choices.ts';
import { prominentCommands, shareLines } from './colon-commands.ts';
import { isUsedUp, listSummary, passLength } from './course.ts';
import type { TerminalSession } from './terminal-session.ts';

export function wordingOf({ game }: TerminalSession): Wording<object> {
  return WORDINGS[game];
}

/** What is said before the first move. */
export function openingNotices(sitting: TerminalSession): Notice[] {
  const { session, over, isHall, settings, course } = sitting;
  if (over && session.meta.daily)
    return [{ text: "You have played today's puzzle. The next comes at midnight." }];
  if (session.moves.length > 0) return [{ text: 'Here is the game as you left it.' }];
  const bingo = sitting.as('bingo');
  const patterns = bingo?.view.prizes.map(({ pattern }) => pattern) ?? [];
  const series = isHall && !settings.rules.series && course.fresh === 1 && bingo?.hand(1)?.id;
  const texts = [
    wordingOf(sitting).opening(session.view),
    bingo && bingo.view.players !== 1 && tieWarning(bingo.view.format, patterns),
    series && `Card 1 is ${series}. To call cards with other IDs, start with --series ID.`,
  ];
  return texts.flatMap((text) => (text ? { text } : []));
}

export function endingNotices(sitting: TerminalSession): Notice[] {
  const { session, course, teams } = sitting;
  const { view, status, answer } = session;
  if (status === 'playing') return [];
  const notices: Notice[] = [{ text: wordingOf(sitting).ending(view, status, answer), tone: status }];
  if (!isUsedUp(course)) return notices;
  notices.push({ text: `That was the last word. ${listSummary(course)}` });
  return teams ? [...notices, { text: describeLead(teams.points), tone: 'won' }] : notices;
}

function titleDetails({ session, course, over, timer }: TerminalSession): string[] {
  const length = passLength(course, over);
  const word = `${course.again ? 'missed word' : 'word'} ${course.played.length + Number(!over)} of ${length}`;
  return [
    session.meta.daily && `daily ${session.meta.daily}`,
    length && word,
    timer.running && `a ball every ${timer.seconds} s`,
  ].flatMap((detail) => detail || []);
}

function scoreboard({ teams, over }: TerminalSession, { columns, paint }: Canvas): string[] {
  const scores = teams?.points.map((points, team) => {
    const score = `${teamName(team)}: ${points}`;
    return team === teams.turn && !over ? paint.bold(paint.cyan(`[${score}]`)) : ` ${score} `;
  });
  return fill(scores ?? [], columns).map((line) => line.trimEnd());
}

function promptOf({ over, teams, timer }: TerminalSession, forMove: string): string {
  if (over) return 'Play again?';
  if (timer.running) return 'Enter pauses:';
  return teams ? `${teamName(teams.turn)}, ${forMove.toLowerCase()}` : forMove;
}

export function sittingFrame(sitting: TerminalSession, notices: readonly Notice[]): Frame {
  const { game, scene, over, session } = sitting;
  const { title, body, prompt } = gameFrame(game, scene, titleDetails(sitting));
  const daily = over && session.meta.daily !== undefined;
  const commands = prominentCommands(sitting);
  const choices = over ? choicesAfter(sitting).map(({ word, label }) => `${word[0]} ${label}`) : [];
  return {
    title,
    body(canvas) {
      const shared = daily ? shareLines(sitting).flatMap((line) => wrap(line, canvas.columns)) : [];
      const below = stack(scoreboard(sitting, canvas), shared);
      const rows = canvas.rows - (below.length > 0 ? below.length + 1 : 0);
      return stack(body({ ...canvas, rows }), below);
    },
    notices,
    keys: over ? [...choices, ...commands, ':share', ':help'] : [':help', ...commands, ':quit', ':giveup'],
    prompt: daily ? 'Enter leaves:' : promptOf(sitting, prompt),
  };
}
