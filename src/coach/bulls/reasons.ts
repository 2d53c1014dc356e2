import type { BullsView } from '../../games/bulls/rules.ts';
import { t } from '../../i18n/messages.ts';
import { roundEstimate } from '../figures.ts';
import type { Lexicon } from '../vocabulary.ts';
import type { Candidates } from './candidates.ts';
import { type Code, shapeOf } from './codes.ts';
import { GuessEvaluator } from './guess-evaluator.ts';

export interface SourcedCandidates extends Candidates {
  /** Where the words that fit come from. Without it, these are codes or any sequences of letters. */
  readonly lexicon?: Lexicon;
}

/** The sentences that say why `guess` is the hint. */
export function explainGuess(
  view: BullsView,
  candidates: SourcedCandidates,
  guess: Code,
  optimal: boolean,
): string[] {
  const { codes, possibilities: count, estimated } = candidates;
  const fit = describeCandidates(view, candidates);
  if (count === 1 && !estimated) return [fit];
  if (view.limit === view.guesses.length + 1) {
    return [fit, t('With one guess left, any of them is as good as another.')];
  }
  const sizes = new GuessEvaluator(shapeOf(view), codes).sizes(guess);
  const most = Math.max(...sizes);
  if (estimated || codes.length < count) {
    const left = roundEstimate((most * count) / codes.length);
    return [
      fit,
      t('By a sample of {sample, number}, this guess leaves about {left, number} at most.', {
        sample: codes.length,
        left,
      }),
    ];
  }
  const forCodes =
    view.guesses.length === 0
      ? t('{count, plural, other {# codes fit}}; this guess leaves at most {most, number}.', { count, most })
      : t('{count, plural, other {# codes still fit}}; this guess leaves at most {most, number}.', {
          count,
          most,
        });
  return [
    ...(view.lang === null ? [forCodes] : [fit, t('This guess leaves at most {most, number}.', { most })]),
    ...(sizes.at(-1) ? [] : [t('It is not one of them: it is there to tell them apart.')]),
    ...(optimal ? [t('No guess wins sooner on average.')] : []),
  ];
}

/** "14 codes still fit." */
function describeCandidates({ lang, guesses }: BullsView, candidates: SourcedCandidates): string {
  const { possibilities: count, estimated } = candidates;
  const source = candidates.lexicon?.kind;
  const isStart = guesses.length === 0;
  if (source) {
    return isStart
      ? t(
          '{source, select, list {{count, plural, =1 {Only one word in the list in play fits.} other {# words in the list in play fit.}}} dictionary {{count, plural, =1 {Only one word in the English dictionary fits.} other {# words in the English dictionary fit.}}} other {{count, plural, =1 {Only one word in the built-in pack fits.} other {# words in the built-in pack fit.}}}}',
          {
            count,
            source,
          },
        )
      : t(
          '{source, select, list {{count, plural, =1 {Only one word in the list in play still fits.} other {# words in the list in play still fit.}}} dictionary {{count, plural, =1 {Only one word in the English dictionary still fits.} other {# words in the English dictionary still fit.}}} other {{count, plural, =1 {Only one word in the built-in pack still fits.} other {# words in the built-in pack still fit.}}}}',
          { count, source },
        );
  }
  if (lang !== null) {
    return estimated
      ? t(
          'No word that the coach knows fits, but about {count, plural, one {# run of letters does} other {# runs of letters do}}.',
          { count },
        )
      : t(
          'No word that the coach knows fits, but {count, plural, =1 {one run of letters does} other {# runs of letters do}}.',
          { count },
        );
  }
  if (isStart) return t('{count, plural, other {# codes fit.}}', { count });
  return estimated
    ? t('About {count, plural, one {# code still fits} other {# codes still fit}}.', { count })
    : t('{count, plural, =1 {Only one code still fits.} other {# codes still fit.}}', { count });
}
