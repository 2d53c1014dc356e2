import { asciiDigits } from '../../core/digits.ts';
import { ok, refuse } from '../../core/result.ts';
import { dealSession } from '../../core/session.ts';
import { checkLength, DEFAULT_LENGTH, filterForBulls } from '../../games/bulls/puzzle.ts';
import { type BullsView, bulls } from '../../games/bulls/rules.ts';
import { describeScore } from '../../games/bulls/wording.ts';
import { msg, t } from '../../i18n/messages.ts';
import type { Answer, ReverseGame } from '../reverse-game.ts';
import { moveName } from '../wording.ts';
import { anyFits } from './candidates.ts';
import { evidenceIn, shapeOf } from './codes.ts';

const scoreOf = ([bulls = 0, cows = 0]: readonly number[]) => ({ bulls, cows });

function viewAfter(initial: BullsView, answers: readonly Answer[]): BullsView {
  return { ...initial, guesses: answers.map(({ guess, reply }) => ({ guess, ...scoreOf(reply) })) };
}

export const reverseBulls: ReverseGame<BullsView> = {
  initialView({ lengths = [], symbols, repeats, words, lang, strict }) {
    const [length = DEFAULT_LENGTH] = lengths;
    if (lengths.length > 1 || Number.isNaN(length)) {
      return refuse('bad-option', msg('Give the length as one number, like 4.'));
    }
    if (words === undefined && lang === undefined) {
      const dealt = dealSession(bulls, { length, symbols, repeats });
      return dealt.ok ? ok(dealt.value.view) : dealt;
    }
    if (symbols !== undefined || repeats) {
      return refuse(
        'bad-option',
        msg('A word is made of different letters, so "symbols" and "repeats" do not apply.'),
      );
    }
    const fits = checkLength(length, true);
    const list = fits.ok ? filterForBulls({ words, lang, strict }) : fits;
    if (!list.ok) return list;
    const { keys, ...spelling } = list.value.alphabet;
    return ok({ guesses: [], length, symbols: keys, repeats: false, limit: null, clue: null, ...spelling });
  },

  viewAfter,
  isPossible: (initial, answers) => anyFits(shapeOf(initial), evidenceIn(viewAfter(initial, answers))),

  ending(view) {
    const index = view.guesses.findIndex((guess) => guess.bulls === view.length);
    const right = view.guesses[index];
    const message = t('It is {code}! That took me {count, plural, one {# guess} other {# guesses}}.', {
      code: moveName(right?.guess ?? '', view),
      count: index + 1,
    });
    return right && { kind: 'won', message };
  },

  parseReply({ length }, text) {
    const [, ...parts] =
      /^(\d+)\s*(?:b(?:ulls?)?)?[\s,،]*(\d+)\s*(?:c(?:ows?)?)?$/i.exec(asciiDigits(text)) ?? [];
    if (parts.length === 0) return refuse('bad-answer', msg('Type the bulls and then the cows, like 1 2.'));
    const { bulls, cows } = scoreOf(parts.map(Number));
    if (bulls + cows <= length) return ok([bulls, cows]);
    return refuse('bad-answer', msg('Bulls and cows together cannot be more than {length}.', { length }));
  },

  describeReply: (reply) => describeScore(scoreOf(reply)),
};
