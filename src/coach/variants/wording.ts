import type { Wording } from '../../core/game.ts';
import type { BullsView } from '../../games/bulls/rules.ts';
import type { GameId } from '../../games/catalogue.ts';
import type { GhostsView } from '../../games/ghosts/rules.ts';
import type { VariantView } from '../../games/variants.ts';
import { formatNumber } from '../../i18n/format.ts';
import { allOf, t } from '../../i18n/messages.ts';

// Holds no rules, so that a phone in a room can load it.

function adversaryWording<View extends VariantView>(plain: Wording<View>): Wording<View> {
  return {
    ...plain,
    rules: () => [
      ...plain.rules(),
      t(
        'The adversary has not chosen a secret. It gives the reply that is worst for you, but it never lies.',
      ),
    ],
    opening: (view) =>
      `${plain.opening(view)} ${t('{count, plural, =1 {Only one fits, so I cannot dodge.} other {I have not yet chosen which of #, and I will dodge.}}', { count: view.remaining?.[0] ?? 1 })}`,
    ending(view, status, answer) {
      const counts = [...new Set(view.remaining)];
      const ending = plain.ending(view, status, answer);
      if (counts.length < 2) return ending;
      const steps = counts.map((count) => formatNumber(count)).join(' > ');
      return `${ending} ${t('The secrets that I could still choose from: {steps}.', { steps })}`;
    },
  };
}

function hardWording<View>(plain: Wording<View>): Wording<View> {
  const rule = () => t('Hard mode: each guess must fit all the scores so far.');
  return {
    ...plain,
    rules: () => [...plain.rules(), rule()],
    opening: (view) => `${plain.opening(view)} ${rule()}`,
  };
}

function bullsLogicWording(plain: Wording<BullsView>): Wording<BullsView> {
  return {
    ...plain,
    rules: () => [
      t('Exactly one code fits all these scores. Work it out: you have one guess.'),
      ...plain.rules().slice(1),
    ],
    // The deductions depend on whether symbols may repeat.
    opening: ({ repeats }) =>
      repeats
        ? t('Exactly one code fits these scores. Symbols may repeat. You have one guess.')
        : t('Exactly one code fits these scores. No symbol repeats. You have one guess.'),
    ending(_, status, answer) {
      const verdict = status === 'won' ? t('Solved!') : t('Not this time.');
      return answer === undefined ? verdict : `${verdict} ${t('The secret was {answer}.', { answer })}`;
    },
  };
}

function ghostsLogicWording(plain: Wording<GhostsView>): Wording<GhostsView> {
  return {
    ...plain,
    rules: () => [
      t('The turned tiles show where every ghost must be. Flip only the ghosts: any other tile loses.'),
      ...plain.rules().slice(1),
    ],
    opening: ({ ghosts }) =>
      t(
        'Work out where {ghosts, plural, one {the ghost hides} other {the # ghosts hide}}. No two share a row or a column, and a wrong flip loses.',
        { ghosts },
      ),
    ending({ ghosts }, status, answer) {
      if (status === 'won') return t('Solved!');
      if (!answer) return t('Not this time.');
      const tiles = allOf(answer.split(','));
      return `${t('Not this time.')} ${t('{ghosts, plural, one {It hid at {tiles}.} other {They hid at {tiles}.}}', { ghosts, tiles })}`;
    },
  };
}

/** The sentences for the variant that `view` is of. For a plain game, they are `plain`. */
export function wordingFor<View extends object>(
  game: GameId,
  plain: Wording<View>,
  view: View,
): Wording<View> {
  const { variant, hard } = view as Partial<BullsView>;
  if (variant === 'logic') {
    const wording = game === 'bulls' ? bullsLogicWording : ghostsLogicWording;
    return wording(plain as Wording<never>) as Wording<never> as Wording<View>;
  }
  const wording = variant === 'adversary' ? adversaryWording(plain) : plain;
  return hard ? hardWording(wording) : wording;
}
