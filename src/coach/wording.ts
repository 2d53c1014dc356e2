import { readCommand } from '../core/command.ts';
import type { Status } from '../core/game.ts';
import { quoted } from '../core/text.ts';
import { COST_UNITS } from '../games/cost.ts';
import { allOf, t } from '../i18n/messages.ts';
import { characters, keyLabel } from '../words/alphabet.ts';
import type { Playthrough } from './play-out.ts';
import type { Review } from './review.ts';
import type { CandidateCount, CoachedId } from './solver.ts';

const WHAT_IS_COUNTED: Readonly<Record<CoachedId, () => string>> = {
  hangman: () => t('The figures count the words that fitted.'),
  bulls: () => t('The figures count the codes that fitted.'),
  ghosts: () => t('The figures count the boards that fitted.'),
};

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
  if (par.status !== 'won') {
    return status === 'won'
      ? t('You beat the coach, who loses this one.')
      : t('The coach loses this one too.');
  }
  const amount = describeScore(game, par.score);
  if (status !== 'won') return t('Par is {amount}.', { amount });
  if (score === par.score) return t('Par is {amount}, and you matched it.', { amount });
  const difference = Math.abs(score - par.score);
  return score > par.score
    ? t('Par is {amount}: you are {difference, number} over.', { amount, difference })
    : t('Par is {amount}: you are {difference, number} under.', { amount, difference });
}

export function describeLine({ moves }: Playthrough, view: object): string {
  return t('The coach plays {moves}.', { moves: allOf(moves.map((move) => moveLabel(move, view))) });
}

/** What a review's figures count. */
export function describeCounts(game: CoachedId, { moves }: Review): string {
  const counts = moves.flatMap(({ before, after }) => [before, after]);
  const sources = [...new Set(counts.flatMap(({ source }) => source ?? []))];
  const [first, ...later] = sources;
  let counted = WHAT_IS_COUNTED[game]();
  if (first && later.length > 0) {
    counted = t('The figures count the words that fitted, from {first} and then {later}.', {
      first,
      later: allOf(later),
    });
  } else if (first) counted = t('The figures count the words that fitted, from {source}.', { source: first });
  const hasEstimates = counts.some(({ estimated }) => estimated);
  return hasEstimates ? `${counted} ${t('Those marked ~ are estimated from a sample.')}` : counted;
}

/** How long each move's bar is, from 0 to 1. The scale is logarithmic, so that each halving counts alike. */
export function barLength(count: CandidateCount, { moves }: Review): number {
  const most = Math.max(
    1,
    ...moves.flatMap(({ before, after }) => [before.possibilities, after.possibilities]),
  );
  return count.possibilities === 0 ? 0 : Math.log(count.possibilities * 2) / Math.log(most * 2);
}
