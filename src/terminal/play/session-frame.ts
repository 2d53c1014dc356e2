import { t } from '../../i18n/messages.ts';
import { localDate } from '../../play/daily/calendar.ts';
import { describeLead } from '../../play/team-lead.ts';
import { teamName } from '../../play/teams.ts';
import type { Canvas, Frame, Notice } from '../display/display.ts';
import { fill, stack, wrap } from '../display/layout.ts';
import { gameFrame } from '../screens/screens.ts';
import { initialOf } from '../typed-words.ts';
import { choicesAfter } from './choices.ts';
import { prominentCommands, shareLines } from './colon-commands.ts';
import { listSummary } from './list-summary.ts';
import { wordingOf } from './rules.ts';
import type { TerminalSession } from './terminal-session.ts';

/** What is said before the first move. */
export function openingNotices(terminal: TerminalSession): Notice[] {
  const { session, over, settings, run, driver } = terminal;
  if (over && session.meta.daily) {
    const isToday = session.meta.daily === localDate(new Date());
    return [
      { text: isToday ? t("You have played today's puzzle.") : t('You have already played this puzzle.') },
    ];
  }
  if (session.moves.length > 0) return [{ text: t('Here is the game as you left it.') }];
  const more = driver?.openingNotices(session, settings.rules, run.dealt === 1) ?? [];
  return [wordingOf(terminal.game, session.view).opening(session.view), ...more].flatMap((text) =>
    text ? { text } : [],
  );
}

export function endingNotices(terminal: TerminalSession): Notice[] {
  const { session, progress, teams } = terminal;
  const { view, status, answer } = session;
  if (status === 'playing') return [];
  const notices: Notice[] = [
    { text: wordingOf(terminal.game, view).ending(view, status, answer), tone: status },
  ];
  if (!progress?.isFinished) return notices;
  notices.push({ text: `${t('That was the last word.')} ${listSummary(progress)}` });
  return teams ? [...notices, { text: describeLead(teams.points), tone: 'won' }] : notices;
}

function titleDetails({ session, progress, driver }: TerminalSession): string[] {
  const details: string[] = [];
  if (session.meta.daily) details.push(t('daily {date}', { date: session.meta.daily }));
  if (progress) {
    const { number, total, isReplay } = progress;
    details.push(
      isReplay
        ? t('missed word {number} of {total}', { number, total })
        : t('word {number} of {total}', { number, total }),
    );
  }
  if (driver?.timer.running) details.push(t('a ball every {seconds} s', { seconds: driver.timer.seconds }));
  return details;
}

function scoreboard({ teams, over }: TerminalSession, { columns, paint }: Canvas): string[] {
  const scores = teams?.points.map((points, team) => {
    const score = t('{team}: {points}', { team: teamName(team), points });
    return team === teams.turn && !over ? paint.bold(paint.cyan(`[${score}]`)) : ` ${score} `;
  });
  return fill(scores ?? [], columns).map((line) => line.trimEnd());
}

function promptOf({ over, session, teams, driver }: TerminalSession, forMove: string): string {
  if (over) return session.meta.daily ? t('Enter leaves:') : t('Play again?');
  if (driver?.timer.running) return t('Enter pauses:');
  return teams ? t('{team}, guess a letter:', { team: teamName(teams.turn) }) : forMove;
}

export function sessionFrame(terminal: TerminalSession, notices: readonly Notice[]): Frame {
  const { game, scene, over, session } = terminal;
  const { title, body, prompt } = gameFrame(game, scene, titleDetails(terminal));
  const showsShare = over && session.meta.daily !== undefined;
  const commands = prominentCommands(terminal);
  const choices = over ? choicesAfter(terminal).map(({ word, label }) => `${initialOf(word)} ${label}`) : [];
  return {
    title,
    body(canvas) {
      const shared = showsShare ? shareLines(terminal).flatMap((line) => wrap(line, canvas.columns)) : [];
      const below = stack(scoreboard(terminal, canvas), shared);
      const rows = canvas.rows - (below.length > 0 ? below.length + 1 : 0);
      return stack(body({ ...canvas, rows }), below);
    },
    notices,
    keys: over ? [...choices, ...commands, ':share', ':help'] : [':help', ...commands, ':quit', ':giveup'],
    prompt: promptOf(terminal, prompt),
  };
}
