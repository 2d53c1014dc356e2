import { dealSession, type Meta, type Session } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { PLAYABLE_FILTERS } from '../../games/games.ts';
import { localize } from '../../i18n/messages.ts';
import {
  advance,
  type Dealer,
  dealNext,
  followList,
  NO_MISSED_WORDS,
  type RunStep,
} from '../../play/list-run/deal.ts';
import type { Display } from '../display/display.ts';
import { BadInput, Failure, unwrap } from '../failure.ts';
import { askSecret } from './ask-secret.ts';
import { rulesOf } from './rules.ts';
import { withSecretLanguage } from './secret-language.ts';
import type { RuleFlags } from './settings.ts';
import type { TerminalSession } from './terminal-session.ts';

export function deal(game: GameId, options: unknown, meta: Meta): Session {
  return unwrap(dealSession<object, unknown>(rulesOf(game), options, meta));
}

export function dealerOf(game: GameId): Dealer<unknown, object, unknown> {
  return { game: rulesOf(game), filterPlayable: PLAYABLE_FILTERS[game] } as Dealer<unknown, object, unknown>;
}

export function dealAsked(game: GameId, rules: RuleFlags, display: Display): Promise<Session | undefined> {
  return askSecret(game, display, async (secret) =>
    dealSession<object, unknown>(rulesOf(game), withSecretLanguage({ ...rules, ...secret })),
  );
}

/** Brings the count of words up to date if the list's file has been edited. */
export async function followEdits(terminal: TerminalSession, display: Display): Promise<void> {
  const { version } = terminal.options;
  if (!terminal.run.current || version === undefined || version === terminal.listVersion) return;
  terminal.listVersion = version;
  try {
    const options = await terminal.options.load((message) => display.warn(message));
    terminal.run = followList(dealerOf(terminal.game), options, terminal.run);
  } catch (error) {
    // The word in play does not need the file. Dealing the next one reports what is wrong with it.
    if (!(error instanceof Failure)) throw error;
  }
}

/** Takes a step of the run. False if the person who was to set a secret left instead. */
export async function playNext(terminal: TerminalSession, display: Display, step: RunStep): Promise<boolean> {
  const { game, settings, session, run, driver } = terminal;
  const outcome = { status: session.status, points: terminal.teams?.points };
  if (settings.ask) {
    const asked = await dealAsked(game, settings.rules, display);
    if (asked) terminal.begin(asked, advance(run, step, outcome));
    return asked !== undefined;
  }
  const loaded = await terminal.options.load((message) => display.warn(message));
  const options = { ...loaded, ...driver?.nextOptions(session) };
  const dealt = unwrap(dealNext(dealerOf(game), options, run, step, outcome));
  if (dealt.session) terminal.begin(dealt.session, dealt.run);
  else if (step === 'missed') throw new BadInput(localize(NO_MISSED_WORDS));
  else terminal.run = dealt.run;
  return true;
}
