import type { GameId } from '../../games/catalogue.ts';
import { codeFor, openCode } from '../../games/open.ts';
import { withDisplay } from '../display/open-display.ts';
import { BadInput, unwrap } from '../failure.ts';
import type { PlayFlags } from '../flags/play-flags.ts';
import { printMessage, write } from '../output.ts';
import { farewell } from './farewell.ts';
import { gameConfig } from './game-config.ts';
import { playJson } from './json.ts';
import { playSitting } from './loop.ts';
import { askedSitting, openSitting, type Request, sitDownTo } from './open-sitting.ts';
import type { RuleFlags } from './settings.ts';
import type { TerminalSession } from './terminal-session.ts';

/** Refuses flags that would otherwise be ignored. */
function checkRequest(game: GameId, { rules, ...flags }: Request): void {
  const given: Record<string, unknown> = { ...rules, ...flags };
  const ruleNames = Object.keys(rules);
  const secrets = [gameConfig(game).secret?.option ?? '', 'clue', 'words', 'pack', 'level'];
  const clashes = {
    daily: [...ruleNames, 'seed', 'ask', 'resume', 'teams'],
    resume: [...ruleNames, 'seed', 'ask', 'teams'],
    ask: [...secrets, 'seed', 'json'],
    json: ['timer', 'teams', 'challenge'],
  };
  for (const [name, others] of Object.entries(clashes)) {
    const other = given[name] && others.find((candidate) => given[candidate] !== undefined);
    if (!other) continue;
    const spelled = String(other).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    throw new BadInput(`--${name} cannot be used with --${spelled}. Leave one of them out.`);
  }
  if (rules.words === '-') {
    throw new BadInput('A game reads its moves from standard input, so give --words the name of a file.');
  }
}

async function printChallenge({ session }: TerminalSession): Promise<void> {
  await write(`${codeFor(session)}\n`);
  printMessage('A friend plays it with "parlour play CODE", or pastes it into the home page of the app.');
}

async function run(
  flags: PlayFlags,
  open: (warn: typeof printMessage) => Promise<TerminalSession> | TerminalSession,
): Promise<void> {
  let warn = printMessage;
  // Opened before the display, so that Ctrl+C stops a slow list from being read.
  const sitting = await open((message) => warn(message));
  if (flags.challenge) return printChallenge(sitting);
  if (flags.json) return playJson(sitting);
  if (flags.timer) sitting.timer = { seconds: flags.timer, running: true };
  const last = await withDisplay((display) => {
    warn = (message) => display.warn(message);
    return playSitting(sitting, display);
  });
  await farewell(last);
}

async function runAsked(game: GameId, request: Request): Promise<void> {
  const sitting = await withDisplay(async (display) => {
    const asked = await askedSitting(game, request, display);
    return asked && playSitting(asked, display);
  });
  if (sitting) await farewell(sitting);
}

/** The questions stay out of standard output, which may be on its way to a clipboard. */
async function askForChallenge(game: GameId, request: Request): Promise<void> {
  const sitting = await withDisplay(
    (display) => askedSitting(game, request, display).finally(() => display.clear()),
    async (lines) => printMessage(lines.join('\n')),
  );
  if (sitting) await printChallenge(sitting);
}

export async function runGame(game: GameId, flags: PlayFlags): Promise<void> {
  const { seed, json, daily, resume, challenge, ask, gentle, showClue, teams, timer, ...rules } = flags;
  const how = { seed, json, daily, resume, challenge, ask, gentle, showClue, teams, timer };
  const request = { ...how, rules: rules as RuleFlags };
  checkRequest(game, request);
  if (ask) return challenge ? askForChallenge(game, request) : runAsked(game, request);
  return run(request, (warn) => openSitting(game, request, warn));
}

export async function runCode(code: string, flags: PlayFlags): Promise<void> {
  const { game, session } = unwrap(openCode(code));
  return run(flags, (warn) => sitDownTo(game, session, flags, warn));
}
