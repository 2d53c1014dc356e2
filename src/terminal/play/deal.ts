import { dealSession, type Meta, type Session } from '../../core/session.ts';
import type { GameId } from '../../games/catalogue.ts';
import { GAMES } from '../../games/games.ts';
import type { Display } from '../display/display.ts';
import { unwrap } from '../failure.ts';
import { filterWords, loadWords } from '../load-words.ts';
import { askSecret } from './ask-secret.ts';
import { advance } from './course.ts';
import type { RuleFlags } from './settings.ts';
import type { TerminalSession } from './terminal-session.ts';

export function deal(game: GameId, options: unknown, meta: Meta): Session {
  return unwrap(dealSession<object, unknown>(GAMES[game], options, meta));
}

/** How many words the options deal before any repeats, if they deal from a list. */
export function listSize(game: GameId, options: Record<string, unknown>): number | undefined {
  return filterWords(game, options)?.usable.length || undefined;
}

export function dealAsked(game: GameId, rules: RuleFlags, display: Display): Promise<Session | undefined> {
  return askSecret(game, display, async (secret) =>
    dealSession<object, unknown>(GAMES[game], { ...rules, ...secret }),
  );
}

/** Goes on to the seed's next puzzle, or to the missed words. False if nobody would set a secret. */
export async function dealNext(
  sitting: TerminalSession,
  display: Display,
  toMissed = false,
): Promise<boolean> {
  const { game, settings, session } = sitting;
  let { round, course } = advance(sitting.course, toMissed);
  if (settings.ask) {
    const asked = await dealAsked(game, settings.rules, display);
    if (asked) sitting.begin(asked, course);
    return asked !== undefined;
  }
  if (!sitting.options) {
    display.clear();
    sitting.options = await loadWords(game, settings.rules);
    const size = listSize(game, sitting.options);
    // The list is new to this sitting, or its file has been edited since the game was left.
    if (size !== course.size)
      [round, course] = [0, { ...course, size, fresh: 1, played: [], again: undefined }];
  }
  // A hall plays the whole evening on the same printed cards.
  const series = sitting.isHall ? sitting.as('bingo')?.hand(1)?.id : undefined;
  const options = { ...sitting.options, ...(series && { series }) };
  sitting.begin(deal(game, options, { seed: session.meta.seed, round }), course);
  return true;
}
