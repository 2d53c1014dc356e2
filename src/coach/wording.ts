import { readCommand } from '../core/command.ts';
import type { Status } from '../core/game.ts';
import { listed, quoted } from '../core/text.ts';
import { COST_UNITS } from '../games/cost.ts';
import { characters, keyLabel } from '../words/alphabet.ts';
import type { Playthrough } from './play-out.ts';
import type { Review } from './review.ts';
import type { Standing } from './solver.ts';
import type { CoachedId } from './solvers.ts';

const SECRETS: Readonly<Record<CoachedId, string>> = { hangman: 'words', bulls: 'codes', ghosts: 'boards' };

export function describeScore(game: CoachedId, score: number): string {
  return COST_UNITS[game].amount(score);
}

/** A move as the board writes it: a word's letters are capitals. */
export function moveLabel(move: string, view: object): string {
  const whole = readCommand(move)?.argument;
  if (whole !== undefined) return quoted(whole);
  const lang = 'lang' in view ? view.lang : null;
  return typeof lang === 'string'
    ? characters(move)
        .map((key) => keyLabel(key, lang))
        .join('')
    : move;
}

export function describePar(game: CoachedId, par: Playthrough, score: number, status: Status): string {
  if (par.status !== 'won')
    return status === 'won' ? 'You beat the coach, who loses this one.' : 'The coach loses this one too.';
  const stated = `Par is ${describeScore(game, par.score)}`;
  if (status !== 'won') return `${stated}.`;
  const over = score - par.score;
  return over === 0
    ? `${stated}, and you matched it.`
    : `${stated}: you are ${Math.abs(over)} ${over > 0 ? 'over' : 'under'}.`;
}

export function describeLine({ moves }: Playthrough, view: object): string {
  return `The coach plays ${listed(moves.map((move) => moveLabel(move, view)))}.`;
}

/** What a review's figures count. */
export function describeCounts(game: CoachedId, { moves }: Review): string {
  const standings = moves.flatMap(({ before, after }) => [before, after]);
  const sources = [...new Set(standings.flatMap(({ source }) => source ?? []))];
  const what =
    sources.length > 0
      ? `the words that fitted, from ${sources.join(' and then ')}`
      : `the ${SECRETS[game]} that fitted`;
  return `The figures count ${what}.${standings.some(({ estimated }) => estimated) ? ' Those marked ~ are estimated from a sample.' : ''}`;
}

/** How long each move's bar is, from 0 to 1. The scale is logarithmic, so that each halving counts alike. */
export function barLength(standing: Standing, { moves }: Review): number {
  const most = Math.max(
    1,
    ...moves.flatMap(({ before, after }) => [before.possibilities, after.possibilities]),
  );
  return standing.possibilities === 0 ? 0 : Math.log(standing.possibilities * 2) / Math.log(most * 2);
}
