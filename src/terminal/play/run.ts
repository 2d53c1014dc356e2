import type { GameId } from '../../games/catalogue.ts';
import { t } from '../../i18n/messages.ts';
import { DETAIL_FIELDS } from '../../words/entry.ts';
import { withDisplay } from '../display/open-display.ts';
import { BadInput, unwrap } from '../failure.ts';
import { flagName } from '../flags/flag.ts';
import type { PlayFlags } from '../flags/play-flags.ts';
import { printMessage, writeLines } from '../output.ts';
import { challengeFor, readCodeArgument } from './code-transfer.ts';
import { printExitSummary } from './exit-summary.ts';
import { gameConfig } from './game-config.ts';
import { playJson } from './json.ts';
import { playSession } from './loop.ts';
import { type GameRequest, openAskedSession, openPuzzle, openSession } from './open-session.ts';
import { openAnyCode } from './rules.ts';
import type { RuleFlags } from './settings.ts';
import type { TerminalSession } from './terminal-session.ts';

/** Refuses flags that would otherwise be ignored. */
function checkRequest(game: GameId, { rules, ...flags }: GameRequest): void {
  const given: Record<string, unknown> = { ...rules, ...flags };
  const ruleNames = Object.keys(rules);
  const secrets = [gameConfig(game).secret?.option ?? '', ...DETAIL_FIELDS, 'words', 'pack', 'level'];
  const conflicts = {
    daily: [
      ...ruleNames.filter((name) => name !== 'variant' && !(name === 'lang' && game === 'hangman')),
      'seed',
      'ask',
      'resume',
      'teams',
    ],
    resume: [...ruleNames, 'seed', 'ask', 'teams'],
    ask: [...secrets, 'variant', 'seed', 'json'],
    json: ['timer', 'teams', 'challenge'],
  };
  for (const [name, others] of Object.entries(conflicts)) {
    const other = given[name] && others.find((candidate) => given[candidate] !== undefined);
    if (!other) continue;
    throw new BadInput(
      t('--{name} cannot be used with --{other}. Leave one of them out.', {
        name,
        other: flagName(String(other)),
      }),
    );
  }
  if (flags.date !== undefined && !flags.daily)
    throw new BadInput(t('--date names a daily puzzle. Give --daily too.'));
  if (rules.words === '-') {
    throw new BadInput(t('A game reads its moves from standard input, so give --words the name of a file.'));
  }
}

async function printChallenge(terminal: TerminalSession): Promise<void> {
  const { code, fitsCommand } = unwrap(challengeFor(terminal));
  if (fitsCommand || !process.stdout.isTTY) await writeLines([code]);
  printMessage(
    fitsCommand
      ? t('A friend plays it with "parlour play CODE", or pastes it into the home page of the app.')
      : t(
          'This code is too long for a command line. Save it by adding "> FILE" to this command. A friend plays it with "parlour play FILE".',
        ),
  );
}

async function run(
  flags: PlayFlags,
  open: (warn: typeof printMessage) => Promise<TerminalSession> | TerminalSession,
): Promise<void> {
  let warn = printMessage;
  // Opened before the display, so that Ctrl+C stops a slow list from being read.
  const terminal = await open((message) => warn(message));
  if (flags.challenge) return printChallenge(terminal);
  if (flags.json) return playJson(terminal);
  if (flags.timer && terminal.driver) terminal.driver.timer = { seconds: flags.timer, running: true };
  const last = await withDisplay((display) => {
    warn = (message) => display.warn(message);
    return playSession(terminal, display);
  });
  await printExitSummary(last);
}

async function runAsked(game: GameId, request: GameRequest): Promise<void> {
  const terminal = await withDisplay(async (display) => {
    const asked = await openAskedSession(game, request, display);
    return asked && playSession(asked, display);
  });
  if (terminal) await printExitSummary(terminal);
}

/** The questions stay out of standard output, which may be on its way to a clipboard. */
async function askForChallenge(game: GameId, request: GameRequest): Promise<void> {
  const terminal = await withDisplay(
    (display) => openAskedSession(game, request, display).finally(() => display.clear()),
    async (lines) => printMessage(lines.join('\n')),
  );
  if (terminal) await printChallenge(terminal);
}

export async function runGame(game: GameId, flags: PlayFlags): Promise<void> {
  const { seed, json, daily, date, resume, challenge, ask, gentle, showClue, teams, timer, ...rules } = flags;
  const how = { seed, json, daily, date, resume, challenge, ask, gentle, showClue, teams, timer };
  const request = { ...how, rules: rules as RuleFlags };
  checkRequest(game, request);
  if (ask) return challenge ? askForChallenge(game, request) : runAsked(game, request);
  return run(request, (warn) => openSession(game, request, warn));
}

export async function runCode(code: string, flags: PlayFlags): Promise<void> {
  const { game, session } = unwrap(await openAnyCode(readCodeArgument(code)));
  return run(flags, (warn) => openPuzzle(game, session, flags, warn));
}
