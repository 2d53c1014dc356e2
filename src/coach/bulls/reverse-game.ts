import { ok, refuse } from '../../core/result.ts';
import { dealSession } from '../../core/session.ts';
import { counted } from '../../core/text.ts';
import { checkLength, DEFAULT_LENGTH, filterForBulls } from '../../games/bulls/puzzle.ts';
import { type BullsView, bulls } from '../../games/bulls/rules.ts';
import { describeScore } from '../../games/bulls/wording.ts';
import type { Answer, ReverseGame } from '../reverse-game.ts';
import { moveLabel } from '../wording.ts';
import { evidenceIn, shapeOf } from './codes.ts';
import { anyFits } from './survey.ts';

const scoreOf = ([bulls = 0, cows = 0]: readonly number[]) => ({ bulls, cows });

function viewAfter(blank: BullsView, answers: readonly Answer[]): BullsView {
  return { ...blank, guesses: answers.map(({ guess, reply }) => ({ guess, ...scoreOf(reply) })) };
}

export const bullsRiddle: ReverseGame<BullsView> = {
  blank({ lengths: [length = DEFAULT_LENGTH] = [], symbols, repeats, words, lang, strict }) {
    if (words === undefined && lang === undefined) {
      const dealt = dealSession(bulls, { length, symbols, repeats });
      return dealt.ok ? ok(dealt.value.view) : dealt;
    }
    if (symbols !== undefined || repeats) {
      return refuse(
        'bad-option',
        'A word is made of different letters, so "symbols" and "repeats" do not apply.',
      );
    }
    const fits = checkLength(length, true);
    const list = fits.ok ? filterForBulls({ words, lang, strict }) : fits;
    if (!list.ok) return list;
    const { keys, ...spelling } = list.value.alphabet;
    return ok({ guesses: [], length, symbols: keys, repeats: false, limit: null, clue: null, ...spelling });
  },

  viewAfter,
  isPossible: (blank, answers) => anyFits(shapeOf(blank), evidenceIn(viewAfter(blank, answers))),

  ending(view) {
    const index = view.guesses.findIndex((guess) => guess.bulls === view.length);
    const right = view.guesses[index];
    const message = `It is ${moveLabel(right?.guess ?? '', view)}! That took me ${counted(index + 1, 'guess', 'guesses')}.`;
    return right && { kind: 'won', message };
  },

  read({ length }, text) {
    const [, ...parts] = /^(\d+)\s*(?:b(?:ulls?)?)?[\s,]*(\d+)\s*(?:c(?:ows?)?)?$/i.exec(text) ?? [];
    if (parts.length === 0) return refuse('bad-answer', 'Type the bulls and then the cows, like 1 2.');
    const { bulls, cows } = scoreOf(parts.map(Number));
    if (bulls + cows <= length) return ok([bulls, cows]);
    return refuse('bad-answer', `Bulls and cows together cannot be more than ${length}.`);
  },

  describe: (reply) => describeScore(scoreOf(reply)),
};
