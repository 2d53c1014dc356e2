import { readCommand } from '../core/command.ts';
import type { Status } from '../core/game.ts';
import { quoted } from '../core/text.ts';
import { nameCode, symbolsOf } from '../games/bulls/peg-names.ts';
import { COST_UNITS } from '../games/cost.ts';
import { allOf, t } from '../i18n/messages.ts';
import { characters, keyLabel } from '../words/alphabet.ts';
import type { Playthrough } from './play-out.ts';
import type { Review } from './review.ts';
import type { CandidateCount, CoachedId } from './solver.ts';
import { sourceKind } from './word-source.ts';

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

/** A move as a sentence names it: pegs are named by colour. */
export function moveName(move: string, view: object): string {
  return nameCode(moveLabel(move, view), symbolsOf(view));
}

export function describePar(game: CoachedId, par: Playthrough, score: number, status: Status): string {
  if (par.status !== 'won') {
    return status === 'won'
      ? t('You beat the coach, who loses this one.')
      : t('The coach loses this one too.');
  }
  if (status !== 'won')
    return t(
      '{game, select, hangman {Par is {par, plural, one {# miss} other {# misses}}.} bulls {Par is {par, plural, one {# guess} other {# guesses}}.} other {Par is {par, plural, one {# flip} other {# flips}}.}}',
      { game, par: par.score },
    );
  if (score === par.score)
    return t(
      '{game, select, hangman {Par is {par, plural, one {# miss} other {# misses}}, and you matched it.} bulls {Par is {par, plural, one {# guess} other {# guesses}}, and you matched it.} other {Par is {par, plural, one {# flip} other {# flips}}, and you matched it.}}',
      { game, par: par.score },
    );
  const difference = Math.abs(score - par.score);
  return score > par.score
    ? t(
        '{game, select, hangman {Par is {par, plural, one {# miss} other {# misses}}: you are {difference, number} over.} bulls {Par is {par, plural, one {# guess} other {# guesses}}: you are {difference, number} over.} other {Par is {par, plural, one {# flip} other {# flips}}: you are {difference, number} over.}}',
        { game, par: par.score, difference },
      )
    : t(
        '{game, select, hangman {Par is {par, plural, one {# miss} other {# misses}}: you are {difference, number} under.} bulls {Par is {par, plural, one {# guess} other {# guesses}}: you are {difference, number} under.} other {Par is {par, plural, one {# flip} other {# flips}}: you are {difference, number} under.}}',
        { game, par: par.score, difference },
      );
}

export function describeLine({ moves }: Playthrough, view: object): string {
  return t('The coach plays {moves}.', { moves: allOf(moves.map((move) => moveLabel(move, view))) });
}

/** What a review's figures count. */
export function describeCounts(game: CoachedId, { moves }: Review): string {
  const counts = moves.flatMap(({ before, after }) => [before, after]);
  const sources = [...new Set(counts.flatMap(({ source }) => source ?? []))];
  const [first, ...later] = sources.map(sourceKind);
  const sentences = [
    first
      ? t(
          '{source, select, list {The figures count the words that fitted, from the list in play.} dictionary {The figures count the words that fitted, from the English dictionary.} pack {The figures count the words that fitted, from the built-in pack.} other {The figures count the runs of letters that fitted.}}',
          { source: first },
        )
      : WHAT_IS_COUNTED[game](),
    ...later.map((source) =>
      t(
        '{source, select, dictionary {Once none did, they count words from the English dictionary.} pack {Once none did, they count words from the built-in pack.} other {Once none did, they count runs of letters.}}',
        { source },
      ),
    ),
  ];
  if (counts.some(({ estimated }) => estimated))
    sentences.push(t('Those marked ~ are estimated from a sample.'));
  return sentences.join(' ');
}

/** How long each move's bar is, from 0 to 1. The scale is logarithmic, so that each halving counts alike. */
export function barLength(count: CandidateCount, { moves }: Review): number {
  const most = Math.max(
    1,
    ...moves.flatMap(({ before, after }) => [before.possibilities, after.possibilities]),
  );
  return count.possibilities === 0 ? 0 : Math.log(count.possibilities * 2) / Math.log(most * 2);
}
